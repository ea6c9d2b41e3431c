#pragma once

#include "analysis/thickness/thickness_result.h"
#include "report/pictures/thickness_fields.h"
#include "widgets/docks/inspection/tool_panel.h"
#include "widgets/docks/number_field.h"
#include "widgets/tools/cursor_reading.h"

namespace partscope {

/// Wall thickness as a colour map, with the thinnest place and what is under a limit.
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
    void display() override;

private:
    [[nodiscard]] QString textAt(const Pointer& pointer) const;
    [[nodiscard]] std::optional<glm::dvec3> shownThinnest() const;
    [[nodiscard]] Selection openParts() const;

    Needs uses_;
    double limit_ = 1;
    bool limitWasTyped_ = false;
    ThicknessFields map_;
    std::shared_ptr<const ThicknessResult> result_;
    PartRef thinnestPart_;

    CursorReading underCursor_{uses_.tools, [this](const Pointer& pointer) { return textAt(pointer); }};

    NumberField* limitField_;
    SummaryView* summary_ = new SummaryView("thickness");
    QAction* showThinnest_;
    QWidget* hideOpen_;
};

} // namespace partscope
