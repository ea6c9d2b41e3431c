#pragma once

#include "widgets/state/latest_task.h"
#include "widgets/state/uses.h"
#include "widgets/tools/feature_picker.h"

namespace partscope {

/// Collects one, two or three picks and reads them. Nothing enters the document until a figure is kept.
class MeasureTool : public QObject, public Tool {
    Q_OBJECT

public:
    using Needs =
        Uses<Tasks, Preferences, Workspace, DisplayedScene, CameraRig, Readings, PlanReadings, Toolbox, Messages>;

    enum class Mode { Pick, Brush, Note };

    explicit MeasureTool(const Needs& uses);

    [[nodiscard]] Mode mode() const { return mode_; }
    void setMode(Mode mode);
    void setBrushRadius(double pixels) { brushRadius_ = pixels; }

    [[nodiscard]] const std::vector<SharedCandidate>& picks() const { return picks_; }
    /// None while it is being worked out.
    [[nodiscard]] const std::optional<Reading>& reading() const { return reading_; }
    /// Makes a dimension of the picks, or on a plan's nominal a check.
    void keep(Quantity quantity);
    void clear();

    void draw(OverlayPainter& pad) override;
    std::optional<Qt::CursorShape> hover(const std::optional<Pointer>& pointer) override;
    bool grab(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    bool click(const Pointer& pointer) override;
    bool cancel() override;

Q_SIGNALS:
    void changed();
    /// The new note is the selected dimension.
    void notePinned();

private:
    void add(const SharedCandidate& picked);
    void read();
    void pinNote(const Pointer& pointer);
    void dab(QPointF position);
    void drawBrush(OverlayPainter& pad) const;

    Needs uses_;
    Mode mode_ = Mode::Pick;
    FeaturePicker picker_;
    std::vector<SharedCandidate> picks_;
    std::optional<Reading> reading_;
    std::optional<QPointF> cursor_;
    LatestTask work_;

    double brushRadius_ = 16;
    /// Strokes add up to one pick until the brush is put down.
    std::vector<Dab> dabs_;
    PartRef brushedPart_;
    bool lastPickIsBrushed_ = false;
    bool dabsAreFitted_ = false;
};

} // namespace partscope
