#include "widgets/state/displayed_scene.h"

namespace partscope {

DisplayedScene::DisplayedScene(Workspace& workspace, Tasks& tasks) : workspace_(workspace), cutting_(tasks) {
    connect(&workspace, &Workspace::aboutToReset, this, [this] { explosion_ = 0; });
    connect(&workspace, &Workspace::sceneChanged, this, [this] {
        const Scene& now = *workspace_.scene();
        if (!now.hasPartsOf(*source_) || now.document().sections != source_->document().sections) {
            update();
        }
    });
}

std::optional<SceneHit> DisplayedScene::firstHit(const Beam& beam, int model) const {
    return partscope::firstHit(*scene_, beam, *caps_, model);
}

void DisplayedScene::explode(double amount) {
    if (std::exchange(explosion_, amount) != amount) {
        update();
    }
}

glm::dvec3 DisplayedScene::shiftOf(const PartRef& part) const {
    const std::vector<Instance>& instances = source_->instances();
    const auto found = std::ranges::lower_bound(instances, part, {}, &Instance::part);
    return found == instances.end() ? glm::dvec3(0) : explosion_ * source_->explosionOf(*found);
}

void DisplayedScene::set(Layer& layer, Layer wanted) {
    if (layer.colourMap != wanted.colourMap || layer.legend != wanted.legend) {
        layer = std::move(wanted);
        Q_EMIT changed();
    }
}

void DisplayedScene::update() {
    source_ = workspace_.scene();
    const auto shown = explosion_ > 0 ? std::make_shared<const Scene>(source_->exploded(explosion_)) : source_;
    const bool isCut = !shown->document().sections.isEmpty();
    if (!isCut || shown->models() != scene_->models()) {
        cutting_.drop();
        scene_ = shown;
        caps_ = std::make_shared<std::vector<PartCap>>();
        Q_EMIT changed();
    }
    if (isCut) {
        cutting_.follow([this, shown](const Progress& progress) {
            return [this, shown, caps = std::make_shared<const std::vector<PartCap>>(capsOf(*shown, progress))] {
                scene_ = shown;
                caps_ = caps;
                Q_EMIT changed();
            };
        });
    }
}

} // namespace partscope
