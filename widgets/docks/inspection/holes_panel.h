#pragma once

#include "analysis/holes/holes_result.h"
#include "widgets/docks/inspection/tool_panel.h"
#include "widgets/files/project_keeper.h"

#include <QTreeWidget>

namespace partscope {

/// The table of holes in the visible parts. A row and its hole select each other.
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
    [[nodiscard]] const Hole* selected() const;
    [[nodiscard]] std::span<const Hole> holes() const { return result_ ? result_->holes : std::span<const Hole>(); }
    void visitSelected();

    Needs uses_;
    std::shared_ptr<const HolesResult> result_;
    /// What `Hole::part` counts in.
    Selection parts_;

    SummaryView* summary_ = new SummaryView("holes");

    QTreeWidget* table_ = flatTable("holeTable", tr("Holes"), 1, false);
    FigureList* details_ = new FigureList;
    QList<QAction*> actions_;
};

} // namespace partscope
