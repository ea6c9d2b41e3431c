#pragma once

#include "analysis/clearance/clearance.h"
#include "widgets/docks/inspection/tool_panel.h"

#include "widgets/files/project_keeper.h"
#include <QSlider>
#include <QTabWidget>

namespace partscope {

/// The exploded view, the parts list, all clashes, and the clearance between the two selected parts.
class AssemblyPanel : public ToolPanel {
    Q_OBJECT

public:
    using Needs = Uses<Tasks, Preferences, Workspace, DisplayedScene, CameraRig, Toolbox, Messages>;

    AssemblyPanel(const Needs& uses, const ProjectKeeper& keeper);

    void draw(OverlayPainter& pad) override;
    bool click(const Pointer& pointer) override;

protected:
    void begin() override { activatePage(); }
    void end() override { activatePage(); }
    void forget() override { clearance_.reset(); }
    void compute() override;
    void display() override;

private:
    void activatePage();

    Needs uses_;
    Selection pair_;
    std::shared_ptr<const Clearance> clearance_;

    QSlider* explosion_ = new QSlider(Qt::Horizontal);
    SummaryView* summary_ = new SummaryView("clearance");
    QAction* show_;
    QWidget* showButton_ = buttonFor(show_, Qt::ToolButtonTextBesideIcon);
    QTabWidget* pages_ = new QTabWidget;
};

} // namespace partscope
