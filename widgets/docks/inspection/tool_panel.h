#pragma once

#include "analysis/surfaces.h"
#include "report/rows/summary.h"
#include "widgets/docks/figure_list.h"
#include "widgets/docks/panel_parts.h"
#include "widgets/state/latest_task.h"
#include "widgets/state/uses.h"

#include <QVBoxLayout>

namespace partscope {

/// The page of one inspection tool. One is active at a time, and only that one works or draws.
class ToolPanel : public QWidget, public Tool {
    Q_OBJECT

public:
    using Needs = Uses<Tasks, Preferences, Workspace, Toolbox>;

    explicit ToolPanel(const Needs& uses);

    void setActive(bool active);
    /// The actions that were added to the page.
    MenuOffer menuAt(const Pointer& /*pointer*/) override { return {actions()}; }

protected:
    /// Once the page is active, and once it no longer is.
    virtual void begin() {}
    virtual void end() {}
    /// Forgets the results, as they are out of date or no longer wanted.
    virtual void forget() {}
    /// Works them out anew. There are visible parts, and none is a preview.
    virtual void compute() {}
    /// Brings the page in line with the results.
    virtual void display() {}

    void recompute();
    /// Does nothing while the page is not active.
    void refresh();
    /// Runs `job` with progress and Cancel, and displays what it leaves.
    void work(const QString& label, const LatestTask::Work& job);

    [[nodiscard]] bool isWorking() const { return task_.isBusy(); }

    /// As `work`, for an analysis of the visible surfaces, which fills `result`.
    template <typename Result, typename Analyse>
    void analyse(const QString& label, std::shared_ptr<const Result>& result, const Analyse& analysis) {
        work(label, [&result, analysis, scene = uses_.workspace.scene()](const Progress& progress) {
            const Surfaces surfaces(placedBodiesOf(scene->countedInstances()));
            return [&result, found = std::make_shared<const Result>(analysis(surfaces, progress))] { result = found; };
        });
    }

    template <typename Result>
    [[nodiscard]] std::optional<Summary> summarised(const std::shared_ptr<const Result>& result) const {
        return result ? std::optional(summaryOf(*result, uses_.format())) : std::nullopt;
    }

    /// Shows why there are no results, if they were cancelled or failed; else `otherwise`.
    void showRemark(const QString& otherwise = {});

    QVBoxLayout* column = new QVBoxLayout(this);
    QLabel* remark = quietLabel();

private:
    Needs uses_;
    LatestTask task_;
    QString status_;
};

} // namespace partscope
