#include "widgets/state/comparer.h"

#include "report/pictures/deviation_fields.h"
#include "translations/diagnostic_text.h"

namespace partscope {

namespace {

/// Typing and dragging make a run of edits, of which only the last is worth measuring.
constexpr int stillMilliseconds = 120;

} // namespace

Comparer::Comparer(const Needs& uses) : uses_(uses) {
    untilStill_.setSingleShot(true);

    connect(&untilStill_, &QTimer::timeout, this, &Comparer::start);
    connect(&uses.workspace, &Workspace::aboutToReset, this, [this] { wantsView_ = false; });
    connect(&uses.workspace, &Workspace::sceneChanged, this, &Comparer::follow);
    // The colours change at numbers that are round in the unit.
    connect(&uses.preferences, &Preferences::changed, this, &Comparer::follow);
}

QString Comparer::status() const {
    if (inspection_ || paused_ || !uses_.workspace.document().isComparing()) {
        return {};
    }
    if (failure_) {
        return *failure_ ? textOf(**failure_) : tr("Cancelled. Press Align to start again.");
    }
    return asked_ ? tr("Comparing…") : tr("Waiting for both models…");
}

void Comparer::follow() {
    const std::shared_ptr<const Scene> scene = uses_.workspace.scene();
    const std::optional<Plan>& plan = scene->document().plan;
    const bool ready =
        plan && !paused_ && !scene->hasPreview() && scene->model(plan->nominal) && scene->model(plan->actual);
    const InspectionStage common = ready && asked_ ? commonStageOf(*asked_, *scene) : InspectionStage::None;
    const bool sameUnit = std::exchange(unit_, uses_.preferences->displayUnit) == uses_.preferences->displayUnit;
    if (!scene->document().isComparing()) {
        earlier_.reset();
        wantsView_ = false;
    }
    if ((common == InspectionStage::Findings && sameUnit) || (!ready && !asked_)) {
        colourTheActual();
        return;
    }
    asked_ = ready ? scene : nullptr;
    inspecting_.drop();
    inspection_.reset();
    failure_.reset();
    if (common < InspectionStage::Measurement) {
        colouring_.drop();
        colours_.reset();
    }
    ready ? untilStill_.start(colours_ ? 0 : stillMilliseconds) : untilStill_.stop();
    Q_EMIT changed();
}

void Comparer::setPaused(bool paused) {
    if (std::exchange(paused_, paused) != paused) {
        follow();
    }
}

void Comparer::align(const QString& description, const Document& after) {
    uses_.workspace.edit(description, after);
    if (asked_) {
        wantsView_ = true;
        start();
    }
}

void Comparer::start() {
    // The actual must not be aligned from under the hand that drags it.
    if (uses_.workspace.isInGesture() && !colours_) {
        untilStill_.start(stillMilliseconds);
        return;
    }
    untilStill_.stop();
    failure_.reset();
    const auto work = [this, scene = uses_.workspace.scene(), earlier = earlier_, unit = unit_,
                       drawn = colours_.has_value()](const Progress& progress) {
        const auto found = inspect(scene, {.earlier = earlier}, progress.step(0, 0.8));
        const auto fields = drawn ? nullptr : nominalFieldsOf(*found, Purpose::Navigating, progress.step(0.8, 1));
        return [this, found, fields, histogram = histogramFor(*found, unit)] {
            coloursTheActual_ &= !fields;
            histogram_ = histogram;
            colours_ = {fields ? fields : colours_->fields, {}, histogram.scale};
            finish(found);
        };
    };
    inspecting_.start(work, tr("Comparing"), [this](const Failure& failure) {
        failure_.emplace(failure);
        Q_EMIT changed();
    });
    Q_EMIT changed();
}

void Comparer::finish(const std::shared_ptr<const Inspection>& found) {
    const bool isNew = !earlier_ || earlier_->measurement != found->measurement;
    inspection_ = earlier_ = found;
    asked_ = found->scene;
    const bool wantsView = std::exchange(wantsView_, false);
    if (const std::optional<Alignment>& alignment = found->findings.alignment) {
        const int actual = found->plan().actual;
        Document document = uses_.workspace.document();
        document.entry(actual).placements = found->scene->document().find(actual)->placements;
        const bool hasMoved = document != uses_.workspace.document() &&
                              reachOf(*found) > std::min(found->findings.tolerance, usualTolerance);
        // A doubtful fit is judged by eye, so the scan stays in view.
        const bool doubtful = !alignment->fits();
        uses_.workspace.amend(wantsView || (doubtful && isNew) ? withRolesShown(document, true, doubtful) : document);
        if (wantsView) {
            uses_.rig.fitAll();
        } else if (hasMoved) {
            Q_EMIT uses_.messages.done(tr("The actual was aligned again. To move it by hand, choose “As placed”."));
        }
    }
    colourTheActual();
    Q_EMIT changed();
}

/// A large scan's colours take seconds and much memory, so they wait until the scan is shown.
void Comparer::colourTheActual() {
    if (!inspection_ || coloursTheActual_ ||
        std::ranges::none_of(actualInstancesOf(*uses_.workspace.scene()), &Instance::visible)) {
        return;
    }
    coloursTheActual_ = true;
    const auto work = [this, found = inspection_, nominal = colours_->fields](const Progress& progress) {
        auto both = std::make_shared<DrawnFields>(*actualFieldsOf(*found, Purpose::Navigating, progress));
        both->insert(nominal->begin(), nominal->end());
        return [this, both] {
            colours_->fields = both;
            Q_EMIT changed();
        };
    };
    colouring_.start(work, tr("Colouring the scan"));
}

} // namespace partscope
