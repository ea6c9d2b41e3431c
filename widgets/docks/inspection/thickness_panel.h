#pragma once

#include "analysis/thickness/thickness_result.h"
#include "report/pictures/thickness_fields.h"
#include "widgets/docks/inspection/tool_panel.h"
#include "widgets/docks/number_field.h"
#include "widgets/tools/cursor_reading.h"

namespace partscope {

/// Wall thickness as a colour map, with the thinnest wall and the regions that are under a limit.
class ThicknessPanel : public ToolPanel {
    Q_OBJECT

public:
    using Needs = Uses<Tasks, Preferences, Workspace, DisplayedScene, CameraRig, Toolbox>;

    explicit ThicknessPanel(const Needs& uses);

    void draw(OverlayPainter& pad) override;

protected:
    void begin() override;
    void end() override { underCursor_.setInUse(false); }
    void forget() override;
    void compute() override;
    void measure();
    void display() override;

private:
    [[nodiscard]] QString textAt(const Pointer& pointer) const;
    /// The selected region, or else the thinnest wall.
    [[nodiscard]] const ThinPlace* marked() const;
    [[nodiscard]] glm::dvec3 shownPlaceOf(const ThinPlace& place) const;
    void visitMarked();
    void step(int by);
    [[nodiscard]] Selection openParts() const;

    Needs uses_;
    double limit_ = 1;
    bool limitWasTyped_ = false;
    std::shared_ptr<const Walls> walls_;
    /// What `ThinPlace::part` counts in.
    Selection parts_;
    ThicknessFields map_;
    std::shared_ptr<const ThicknessResult> result_;

    CursorReading underCursor_{uses_.tools, [this](const Pointer& pointer) { return textAt(pointer); }};

    NumberField* limitField_;
    SummaryView* summary_ = new SummaryView("thickness");
    QTreeWidget* table_ = flatTable("regionTable", tr("Thin regions"), 3, true);
    QList<QAction*> steps_;
    QAction* showThinnest_;
    QWidget* hideOpen_;
};

} // namespace partscope
