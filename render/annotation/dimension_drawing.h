#pragma once

#include "metrology/measure/reading.h"
#include "render/annotation/overlay_painter.h"

namespace partscope {

/// A dimension as it stands in a picture.
struct DrawnDimension {
    Quantity quantity = Quantity::Distance;
    /// As in `Reading`.
    std::vector<glm::dvec3> ends;
    QString text;
    QColor colour = ink::dark;
    glm::dvec2 labelOffset{0};
    bool selected = false;
};

/// Dark without a verdict.
QColor colourOf(Verdict verdict);

/// "✓ ", "✗ " or nothing, so that colour is not the only sign.
QString markOf(Verdict verdict);

struct LabelPlace {
    QRectF box;
    /// The `labelOffset` that would put it there.
    glm::dvec2 offset{0};
};

/// None if it is out of sight.
std::optional<LabelPlace> drawDimension(OverlayPainter& pad, const DrawnDimension& dimension);

} // namespace partscope
