#pragma once

#include "compare/deviation/section_deviation.h"
#include "widgets/state/latest_task.h"
#include "widgets/state/uses.h"
#include "widgets/tools/cursor_reading.h"

namespace partscope {

/// Shows the colours of the deviation. While no tool covers them, also its value under the cursor, and whiskers on each
/// section.
class DeviationMarks : public QObject, public Tool {
    Q_OBJECT

public:
    using Needs = Uses<Tasks, Preferences, Workspace, DisplayedScene, CameraRig, Comparer, Toolbox>;

    DeviationMarks(const Needs& uses, QObject* parent);

    void draw(OverlayPainter& pad) override;

private:
    [[nodiscard]] bool applies() const;

    [[nodiscard]] QString textAt(const Pointer& pointer) const;
    void showColours();
    void findWhiskers();
    void drawWhiskers(OverlayPainter& pad) const;

    Needs uses_;
    CursorReading underCursor_{uses_.tools, [this](const Pointer& pointer) { return textAt(pointer); }};
    /// What the whiskers are for.
    std::weak_ptr<const Measurement> measured_;
    QList<Plane> sections_;
    std::vector<std::vector<Whisker>> whiskers_;
    LatestTask finding_;
};

/// What is under the pointer, if that is the surface of the comparison's nominal or actual.
inline std::optional<SceneHit> comparedHitAt(const Uses<Workspace, CameraRig>& uses, const Pointer& pointer) {
    const auto& plan = uses.workspace.document().plan;
    const auto hit = plan ? uses.rig.hitAt(pointer.pixel()) : std::nullopt;
    const bool compared =
        hit && !hit->cut && (hit->instance->part.model == plan->nominal || hit->instance->part.model == plan->actual);
    return compared ? hit : std::nullopt;
}

} // namespace partscope
