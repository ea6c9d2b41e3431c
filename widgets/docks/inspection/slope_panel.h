#pragma once

#include "analysis/slope/slope_result.h"
#include "widgets/docks/inspection/tool_panel.h"
#include "widgets/docks/vector_field.h"
#include "widgets/tools/cursor_reading.h"
#include "widgets/tools/face_choice.h"

namespace partscope {

/// Colours every face by its angle to a direction: that of printing, or that in which a mould is pulled.
class SlopePanel : public ToolPanel {
    Q_OBJECT

public:
    using Needs = Uses<Tasks, Preferences, Workspace, DisplayedScene, CameraRig, Readings, Toolbox, Messages>;

    enum class Kind { Overhang, Draft };

    SlopePanel(const Needs& uses, Kind kind);

    void draw(OverlayPainter& pad) override;

protected:
    void begin() override { underCursor_.setInUse(true); }
    void end() override;
    void forget() override;
    void compute() override;
    void display() override;

private:
    [[nodiscard]] glm::dvec3 chosenDirection() const;
    [[nodiscard]] QString textAt(const Pointer& pointer) const;
    void setDirection(const glm::dvec3& wanted);
    bool takeDirectionOf(const SharedCandidate& face);

    Needs uses_;
    Kind kind_;
    double limit_;
    /// Without one, the view's up axis.
    std::optional<glm::dvec3> direction_;
    std::shared_ptr<const SlopeResult> result_;
    CursorReading underCursor_{uses_.tools, [this](const Pointer& pointer) { return textAt(pointer); }};
    FaceChoice byFace_;
    VectorField* directionField_;
    NumberField* limitField_;
    SummaryView* summary_;
};

} // namespace partscope
