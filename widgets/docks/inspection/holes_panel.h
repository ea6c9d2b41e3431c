#pragma once

#include "scene/hole_survey.h"
#include "widgets/docks/inspection/tool_panel.h"
#include "widgets/files/project_keeper.h"

#include <QTreeWidget>

namespace partscope {

/// The table of holes in the visible parts. A row and its hole select each other.
class HolesPanel : public ToolPanel {
    Q_OBJECT

public:
    HolesPanel(Session& shared, const ProjectKeeper& keeper);

    void draw(OverlayPainter& pad) override;
    bool click(const Pointer& pointer) override;

protected:
    void forget() override;
    void compute() override;
    void display() override;

private:
    [[nodiscard]] Hole asShown(Hole hole) const;
    [[nodiscard]] const Hole* selected() const;
    [[nodiscard]] QString summary() const;
    void visitSelected();

    HoleSurvey survey_;
    QLabel* summary_ = quietLabel();
    QTreeWidget* table_ = new QTreeWidget;
    FigureList* details_ = new FigureList;
    QList<QAction*> actions_;
};

} // namespace partscope
