#pragma once

#include "metrology/plan/drawn_plan.h"
#include "widgets/state/comparer.h"
#include "widgets/state/latest_task.h"
#include "widgets/state/readings.h"
#include "widgets/state/workspace.h"

namespace partscope {

/// Keeps the document's plan up to date as it lies on the nominal, and knows which of its checks are selected.
class PlanReadings : public QObject {
    Q_OBJECT

public:
    PlanReadings(Workspace& workspace, Tasks& tasks, Readings& readings, const Comparer& comparer);

    /// On the actual if there is one, and otherwise as it is drawn.
    [[nodiscard]] CheckResult resultOf(const Check& check) const;
    /// Null if it is lost, or has not been found yet.
    [[nodiscard]] const NominalFeature* featureNamed(const std::string& name) const;

    /// Ids, in the plan's order.
    [[nodiscard]] const QList<int>& selected() const { return selected_; }
    /// Null unless just one is.
    [[nodiscard]] const Check* onlySelected() const;
    void select(const QList<int>& ids);
    /// One undo step that changes each of the selected checks.
    void changeSelected(const QString& description, const std::function<void(Check&)>& change);
    /// Those of the model's annotations stay: they can only be waived.
    [[nodiscard]] Document withoutSelected() const;

Q_SIGNALS:
    void changed();
    void selectedChanged();

private:
    void update();

    Workspace& workspace_;
    Readings& readings_;
    const Comparer& comparer_;
    std::shared_ptr<const Scene> scene_ = workspace_.scene();
    DrawnPlan drawn_;
    QList<int> selected_;
    LatestTask reading_;
};

} // namespace partscope
