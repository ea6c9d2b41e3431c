#include "widgets/state/displayed_scene.h"

namespace partscope {

DisplayedScene::DisplayedScene(Workspace& workspace, Tasks& tasks)
    : workspace_(workspace), cutting_(tasks), exploding_(tasks) {
    connect(&workspace, &Workspace::aboutToReset, this, [this] { staging_ = {}; });
    connect(&workspace, &Workspace::sceneChanged, this, [this] {
        const Document& now = workspace_.document();
        const bool hasOtherParts = !workspace_.scene()->hasPartsOf(*source_);
        if (hasOtherParts) {
            explosion_.reset();
            exploding_.drop();
            staging_.solid.removeIf([&](const auto& entry) { return !now.find(entry.key()); });
        }
        if (hasOtherParts || now.sections != source_->document().sections ||
            now.appearances != source_->document().appearances) {
            update();
        }
    });
}

std::optional<SceneHit> DisplayedScene::firstHit(const Beam& beam, int model) const {
    return partscope::firstHit(*scene_, beam, *caps_, model);
}

void DisplayedScene::stage(const Staging& staging) {
    if (staging_ != staging) {
        staging_ = staging;
        update();
    }
}

void DisplayedScene::showInstead(std::shared_ptr<const Scene> scene, const std::optional<RevisionPair>& revisions) {
    revisions_ = revisions;
    if (standIn_ != scene) {
        standIn_ = std::move(scene);
        Q_EMIT changed();
    }
}

glm::dvec3 DisplayedScene::shiftOf(const PartRef& part) const {
    const Instance* instance = shifts_.empty() ? nullptr : scene_->instanceAt(part);
    return instance ? shifts_[instance - scene_->instances().data()] : glm::dvec3(0);
}

void DisplayedScene::set(Layer& layer, Layer wanted) {
    if (layer.colourMap != wanted.colourMap || layer.legend != wanted.legend) {
        layer = std::move(wanted);
        Q_EMIT changed();
    }
}

void DisplayedScene::update() {
    source_ = workspace_.scene();
    const bool isApart = staging_.explosion > 0;
    if (isApart && !explosion_ && !exploding_.isBusy()) {
        const auto work = [this, scene = source_](const Progress& progress) {
            return [this, found = std::make_shared<const Explosion>(*scene, progress)] {
                explosion_ = found;
                update();
            };
        };
        exploding_.start(work, tr("Finding how the parts come apart"), [this](const Failure&) { explode(0); });
    }
    // Until then, parts that were apart stay so.
    const bool keepsShifts =
        isApart && source_->models() == scene_->models() &&
        std::ranges::equal(source_->instances(), scene_->instances(), {}, &Instance::part, &Instance::part);
    const std::vector<glm::dvec3> shifts = isApart && explosion_ ? explosion_->shiftsAt(staging_.explosion)
                                           : keepsShifts         ? shifts_
                                                                 : std::vector<glm::dvec3>();
    const auto shown =
        staging_ == Staging() ? source_ : std::make_shared<const Scene>(source_->staged(shifts, staging_.solid));
    const auto show = [this, shown, shifts](std::shared_ptr<const std::vector<PartCap>> caps) {
        scene_ = shown;
        shifts_ = shifts;
        caps_ = std::move(caps);
        Q_EMIT changed();
    };
    const bool isCut = !shown->document().sections.isEmpty();
    if (!isCut || shown->models() != scene_->models()) {
        cutting_.drop();
        show(std::make_shared<std::vector<PartCap>>());
    }
    if (isCut) {
        cutting_.follow([show, shown](const Progress& progress) {
            return
                [show, caps = std::make_shared<const std::vector<PartCap>>(capsOf(*shown, progress))] { show(caps); };
        });
    }
}

} // namespace partscope
