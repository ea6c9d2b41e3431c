#pragma once

#include "widgets/state/session.h"
#include "widgets/tools/candidates.h"
#include <QCoreApplication>

namespace partscope {

/// Finds, off the GUI thread, the feature under the cursor.
class FeaturePicker {
    Q_DECLARE_TR_FUNCTIONS(FeaturePicker)

public:
    enum class Wanted { Anything, Faces };

    /// `changed` is called when there is something new to draw.
    FeaturePicker(Session& session, Wanted wanted, std::function<void()> changed);

    void hover(const std::optional<Pointer>& pointer);
    /// `then` gets null for a click on nothing. Clicks are answered in their order.
    void pick(const Pointer& pointer, const std::function<void(const PickedFeature&)>& then);
    /// Call this when the parts have changed.
    void reset();

    [[nodiscard]] const PickedFeature& hovered() const { return hovered_; }
    void draw(OverlayPainter& pad) const;

private:
    [[nodiscard]] std::function<PickedFeature(const Progress&)> searchAt(const Pointer& pointer) const;
    void answerNextClick();

    Session& session_;
    Wanted wanted_;
    std::function<void()> changed_;
    PickedFeature hovered_;
    /// Its centre, which is often in the air, stays on offer while the cursor travels there.
    PickedFeature lastCircle_;
    LatestTask hovering_;
    LatestTask picking_;
    QList<std::pair<std::function<PickedFeature(const Progress&)>, std::function<void(const PickedFeature&)>>> clicks_;
};

} // namespace partscope
