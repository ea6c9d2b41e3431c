#pragma once

#include "compare/deviation/section_deviation.h"
#include "widgets/state/comparer.h"
#include "widgets/state/session.h"
#include "widgets/tools/cursor_reading.h"

namespace partscope {

/// While the deviation is what colours the parts: its value under the cursor, and whiskers on each section.
class DeviationMarks : public QObject, public Tool {
    Q_OBJECT

public:
    DeviationMarks(Session& session, QObject* parent);

    void draw(OverlayPainter& pad) override;

private:
    [[nodiscard]] bool applies() const;
    [[nodiscard]] std::optional<double> deviationAt(const SceneHit& hit) const;
    [[nodiscard]] QString textAt(const Pointer& pointer) const;
    void findWhiskers();
    void drawWhiskers(OverlayPainter& pad) const;

    Session& session_;
    CursorReading underCursor_{session_.tools, [this](const Pointer& pointer) { return textAt(pointer); }};
    /// What the whiskers are for.
    std::weak_ptr<const Comparer::Measured> measured_;
    QList<Plane> sections_;
    std::vector<std::vector<Whisker>> whiskers_;
    LatestTask finding_;
};

} // namespace partscope
