#include "widgets/tools/cursor_reading.h"

namespace partscope {

std::optional<Qt::CursorShape> CursorReading::hover(const std::optional<Pointer>& pointer) {
    const QString before = std::exchange(text_, pointer ? read_(*pointer) : QString());
    cursor_ = pointer ? pointer->position : QPointF();
    if (!before.isEmpty() || !text_.isEmpty()) {
        redraw();
    }
    return std::nullopt;
}

void CursorReading::draw(OverlayPainter& pad) {
    if (!text_.isEmpty()) {
        pad.hint(text_, cursor_);
    }
}

} // namespace partscope
