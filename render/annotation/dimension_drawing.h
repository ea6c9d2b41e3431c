#pragma once

#include "metrology/measure/reading.h"
#include "render/annotation/control_frame.h"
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
    /// Drawn instead of the text.
    std::optional<ControlFrame> frame;
    /// From its target to where its label would stand.
    QPointF usualOffset{64, -44};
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

/// Only its label, with a leader.
QRectF drawLabel(OverlayPainter& pad, const DrawnDimension& dimension, QPointF target, QPointF offset,
                 OverlayPainter::Place place);

/// A datum's letter in its box, on a leader that ends in a filled triangle. Returns where the box went.
QRectF drawDatumFlag(OverlayPainter& pad, const QString& label, QPointF target, QPointF offset, const QColor& colour);

/// None if it is out of sight.
std::optional<LabelPlace> drawDimension(OverlayPainter& pad, const DrawnDimension& dimension);

} // namespace partscope
