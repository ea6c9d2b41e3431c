#pragma once

#include "widgets/state/session.h"

namespace partscope {

/// Finds, off the GUI thread, the feature under the cursor.
class FeaturePicker {
public:
    enum class Wanted { Anything, Faces };
    using Picked = std::shared_ptr<const Candidate>;

    /// `changed` is called when there is something new to draw.
    FeaturePicker(Session& session, Wanted wanted, std::function<void()> changed);

    void hover(const std::optional<Pointer>& pointer);
    /// `then` gets null for a click on nothing. Clicks are answered in their order.
    void pick(const Pointer& pointer, const std::function<void(const Picked&)>& then);
    /// Call this when the parts have changed.
    void reset();

    [[nodiscard]] const Picked& hovered() const { return hovered_; }
    void draw(Sketchpad& pad) const;

private:
    [[nodiscard]] std::function<Picked(const Progress&)> searchAt(const Pointer& pointer) const;
    void answerNextClick();

    Session& session_;
    Wanted wanted_;
    std::function<void()> changed_;
    Picked hovered_;
    /// Its centre, which is often in the air, stays on offer while the cursor travels there.
    Picked lastCircle_;
    Errand hovering_;
    Errand picking_;
    QList<std::pair<std::function<Picked(const Progress&)>, std::function<void(const Picked&)>>> clicks_;
};

/// Tints a face, or traces an edge, or marks a point.
void drawCandidate(Sketchpad& pad, const Candidate& candidate, const QColor& colour, std::span<const Plane> cuts);

bool areSame(const Candidate& a, const Candidate& b);

/// "Cylinder", "Midpoint" and so on.
QString nameOf(const Candidate& candidate);

} // namespace partscope
