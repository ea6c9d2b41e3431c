#pragma once

#include "analysis/thickness/thickness.h"
#include "widgets/docks/inspection/tool_panel.h"
#include "widgets/docks/number_field.h"
#include "widgets/tools/cursor_reading.h"
#include "widgets/tools/thickness_fields.h"

namespace partscope {

/// Wall thickness as a colour map, with the thinnest place and what is under a limit.
class ThicknessPanel : public ToolPanel {
    Q_OBJECT

public:
    explicit ThicknessPanel(Session& shared);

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

    double limit_ = 1;
    bool limitWasTyped_ = false;
    std::optional<ThicknessFields> map_;
    std::optional<Thickness> thickness_;
    PartRef thinnestPart_;
    std::size_t leftOut_ = 0;
    CursorReading underCursor_{session.tools, [this](const Pointer& pointer) { return textAt(pointer); }};

    QLabel* limitCaption_ = quietLabel();
    NumberField* limitField_;
    QLabel* verdict_ = verdictLabel("thicknessVerdict");
    FigureList* figures_ = new FigureList;
    QAction* showThinnest_;
    QLabel* remark_ = quietLabel();
};

} // namespace partscope
