#pragma once

#include "analysis/holes/holes_result.h"
#include "widgets/docks/inspection/tool_panel.h"
#include "widgets/files/project_keeper.h"

#include <QTreeWidget>

namespace partscope {

/// The callouts of the visible parts' holes, the entries of the selected one, and what else takes time to mill.
class HolesPanel : public ToolPanel {
    Q_OBJECT

public:
    using Needs = Uses<Tasks, Preferences, Workspace, DisplayedScene, CameraRig, Toolbox, Messages>;

    HolesPanel(const Needs& uses, const ProjectKeeper& keeper);

    void draw(OverlayPainter& pad) override;
    bool click(const Pointer& pointer) override;

protected:
    void forget() override;
    void compute() override;
    void display() override;

private:
    [[nodiscard]] Hole asShown(Hole hole) const;
    [[nodiscard]] const HoleCallout* selected() const;
    [[nodiscard]] bool isSeen(const OverlayPainter& pad, const glm::dvec3& point, double slack) const;
    void drawTags(OverlayPainter& pad) const;
    void drawMachining(OverlayPainter& pad) const;
    [[nodiscard]] std::span<const Hole> holes() const { return result_ ? result_->holes : std::span<const Hole>(); }
    void visitEntry();

    Needs uses_;
    std::shared_ptr<const HolesResult> result_;
    /// What `Hole::part` counts in.
    Selection parts_;

    SummaryView* summary_ = new SummaryView("holes");

    QTreeWidget* table_ = flatTable("holeTable", tr("Holes"), 2, false);
    QTreeWidget* entries_ = flatTable("holeEntries", tr("Entries"), 5, false);
    QList<QAction*> actions_;
};

} // namespace partscope
