#pragma once

#include "analysis/clearance/clearance.h"
#include "widgets/docks/inspection/tool_panel.h"

#include <QSlider>

namespace partscope {

/// The exploded view, and the clearance between the two selected parts.
class AssemblyPanel : public ToolPanel {
    Q_OBJECT

public:
    using Needs = Uses<Tasks, Preferences, Workspace, DisplayedScene, CameraRig, Toolbox>;

    explicit AssemblyPanel(const Needs& uses);

    void draw(OverlayPainter& pad) override;
    bool click(const Pointer& pointer) override;

protected:
    void forget() override { clearance_.reset(); }
    void compute() override;
    void display() override;

private:
    Needs uses_;
    Selection pair_;
    std::shared_ptr<const Clearance> clearance_;

    QSlider* explosion_ = new QSlider(Qt::Horizontal);
    SummaryView* summary_ = new SummaryView("clearance");
    QAction* show_;
};

} // namespace partscope
