#pragma once

#include "engine/snapping.h"
#include "metrology/measure/measurer.h"
#include "render/annotation/overlay_painter.h"
#include "widgets/state/latest_task.h"
#include "widgets/state/uses.h"
#include <QCoreApplication>

namespace partscope {

/// Finds, off the GUI thread, the feature under the cursor.
class FeaturePicker {
    Q_DECLARE_TR_FUNCTIONS(FeaturePicker)

public:
    using Needs = Uses<Tasks, Workspace, DisplayedScene, CameraRig, Readings>;

    enum class Wanted { Anything, Faces };

    /// `changed` is called when there is something new to draw.
    FeaturePicker(const Needs& uses, Wanted wanted, std::function<void()> changed);

    void hover(const std::optional<Pointer>& pointer);
    /// `then` gets null for a click on nothing. Clicks are answered in their order.
    void pick(const Pointer& pointer, const std::function<void(const SharedCandidate&)>& then);
    /// Call this when the parts have changed.
    void reset();

    [[nodiscard]] const SharedCandidate& hovered() const { return hovered_; }
    void draw(OverlayPainter& pad) const;

private:
    [[nodiscard]] std::function<SharedCandidate(const Progress&)> searchAt(const Pointer& pointer) const;
    void answerNextClick();

    Needs uses_;
    Wanted wanted_;
    std::function<void()> changed_;
    SharedCandidate hovered_;
    /// Its centre, which is often in the air, stays on offer while the cursor travels there.
    SharedCandidate lastCircle_;
    LatestTask hovering_;
    LatestTask picking_;
    QList<std::pair<std::function<SharedCandidate(const Progress&)>, std::function<void(const SharedCandidate&)>>>
        clicks_;
};

/// Tints a face, or traces an edge, or marks a point.
void drawCandidate(OverlayPainter& pad, const Candidate& candidate, const QColor& colour, std::span<const Plane> cuts);

} // namespace partscope
