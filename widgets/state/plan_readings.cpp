#include "widgets/state/plan_readings.h"

#include "metrology/plan/plan_edits.h"

namespace partscope {

PlanReadings::PlanReadings(Workspace& workspace, Tasks& tasks, Readings& readings, const Comparer& comparer)
    : workspace_(workspace), readings_(readings), comparer_(comparer), reading_(tasks) {
    connect(&workspace, &Workspace::sceneChanged, this, &PlanReadings::update);
    connect(&comparer, &Comparer::changed, this, &PlanReadings::changed);
    // Delete must know which is meant, so checks are never selected together with parts or a dimension.
    const auto giveWay = [this] {
        if (!workspace_.selection().empty() || readings_.selected() != 0) {
            select({});
        }
    };
    connect(&workspace, &Workspace::selectionChanged, this, giveWay);
    connect(&readings, &Readings::selectedChanged, this, giveWay);
}

CheckResult PlanReadings::resultOf(const Check& check) const {
    const auto& inspection = comparer_.inspection();
    for (const CheckResult& result : inspection ? inspection->findings.checks : std::span<const CheckResult>()) {
        if (result.check.id == check.id) {
            return result;
        }
    }
    const auto drawn = drawn_.checks.find(check.id);
    return drawn != drawn_.checks.end() && drawn->second.check.features == check.features ? drawn->second
                                                                                          : CheckResult{check};
}

const NominalFeature* PlanReadings::featureNamed(const std::string& name) const {
    const auto found = drawn_.features.find(name);
    return found == drawn_.features.end() ? nullptr : &found->second;
}

const Check* PlanReadings::onlySelected() const {
    const std::optional<Plan>& plan = workspace_.document().plan;
    return plan && selected_.size() == 1 ? plan->find(selected_.front()) : nullptr;
}

void PlanReadings::select(const QList<int>& ids) {
    const std::optional<Plan>& plan = workspace_.document().plan;
    QList<int> wanted;
    for (const Check& check : plan ? plan->checks : std::span<const Check>()) {
        if (ids.contains(check.id)) {
            wanted.append(check.id);
        }
    }
    if (std::exchange(selected_, wanted) == wanted) {
        return;
    }
    if (!wanted.isEmpty()) {
        readings_.select(0);
        workspace_.select({});
    }
    Q_EMIT selectedChanged();
}

void PlanReadings::changeSelected(const QString& description, const std::function<void(Check&)>& change) {
    workspace_.change(description, [&](Document& document) {
        for (Check& check : document.plan ? document.plan->checks : std::span<Check>()) {
            if (selected_.contains(check.id)) {
                change(check);
            }
        }
    });
}

Document PlanReadings::withoutSelected() const {
    Document document = workspace_.document();
    if (document.plan) {
        removeChecks(*document.plan,
                     [&](const Check& check) { return selected_.contains(check.id) && check.asDrawn.empty(); });
    }
    return document;
}

void PlanReadings::update() {
    const auto before = std::exchange(scene_, workspace_.scene());
    const std::optional<Plan>& plan = scene_->document().plan;
    if (scene_->hasPartsOf(*before) && plan == before->document().plan) {
        return;
    }
    const bool ready = plan && !scene_->hasPreview() && scene_->model(plan->nominal);
    if (!ready || scene_->models() != before->models()) {
        reading_.drop();
        drawn_ = {};
    }
    select(QList(selected_));
    Q_EMIT changed();
    if (ready) {
        reading_.follow([this, scene = scene_, measurer = readings_.measurer()](const Progress& progress) {
            Design design = bareDesignOf(*scene);
            design.measurer = measurer;
            return [this, found = drawnPlanOf(*scene->document().plan, design, scene->finder(), progress)] {
                drawn_ = found;
                Q_EMIT changed();
            };
        });
    }
}

} // namespace partscope
