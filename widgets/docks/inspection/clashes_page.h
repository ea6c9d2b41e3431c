#pragma once

#include "engine/review.h"
#include "widgets/docks/inspection/tool_panel.h"
#include "widgets/docks/number_field.h"

namespace partscope {

/// Where the two parts cross, and their depth or their gap.
void drawClearance(OverlayPainter& pad, const Clearance& clearance, const QString& text);

/// All pairs that interfere or are too close. The selected one is shown see-through, around its overlap.
class ClashesPage : public ToolPanel {
    Q_OBJECT

public:
    using Needs = Uses<Tasks, Preferences, Workspace, DisplayedScene, CameraRig, Toolbox>;

    explicit ClashesPage(const Needs& uses);

    void draw(OverlayPainter& pad) override;
    /// Each of these goes back to the whole assembly.
    bool click(const Pointer& /*pointer*/) override { return cancel(); }
    bool cancel() override;

protected:
    void forget() override;
    void compute() override;
    void display() override;

private:
    void showSelected();

    Needs uses_;
    double gap_ = 0;
    std::shared_ptr<const ClashList> list_;
    LatestTask overlap_;

    NumberField* gapField_ = new NumberField("leastGap", tr("Least gap"));
    SummaryView* summary_ = new SummaryView("clashes");
    QTreeWidget* table_ = flatTable("clashTable", tr("Clashes"), 3, true);
    QList<QAction*> steps_ = steppingActions(table_, "Clash");
};

} // namespace partscope
