#include "render/annotation/dimension_drawing.h"

namespace partscope {
namespace {

/// Returns the point that the label belongs to.
glm::dvec3 drawSpan(OverlayPainter& pad, const glm::dvec3& from, const glm::dvec3& to, const QColor& colour) {
    pad.boldLines(std::array{from, to}, colour, 1.4);
    const auto start = pad.at(from);
    const auto end = pad.at(to);
    if (start && end) {
        // Where there is no room between the ends, the arrows stand outside, as on a drawing.
        const QPointF inward = (*end - *start) * (QLineF(*start, *end).length() < 26 ? -1 : 1);
        pad.arrowhead(*start, *start + inward, colour);
        pad.arrowhead(*end, *end - inward, colour);
    }
    return (from + to) / 2.0;
}

glm::dvec3 drawAngle(OverlayPainter& pad, std::span<const glm::dvec3> ends, const QColor& colour) {
    const glm::dvec3& corner = ends[1];
    const glm::dvec3 first = ends[0] - corner;
    const glm::dvec3 second = ends[2] - corner;
    pad.boldLines(std::array{ends[0], corner, corner, ends[2]}, colour, 1.2);
    const glm::dvec3 across = glm::cross(first, second);
    if (glm::length(across) == 0) {
        return corner;
    }
    const double radius = 0.6 * std::min(glm::length(first), glm::length(second));
    const auto arc = arcLines(corner, glm::normalize(across), corner + radius * glm::normalize(first),
                              glm::degrees(std::atan2(glm::length(across), glm::dot(first, second))));
    pad.boldLines(arc, colour, 1.4);
    return arc[arc.size() / 2];
}

glm::dvec3 drawMarks(OverlayPainter& pad, const DrawnDimension& dimension) {
    const std::vector<glm::dvec3>& ends = dimension.ends;
    const Quantity quantity = dimension.quantity;
    if (ends.size() == 3 && quantity == Quantity::Angle) {
        return drawAngle(pad, ends, dimension.colour);
    }
    if (const int axis = kindOf(quantity).axis; ends.size() == 2 && axis >= 0) {
        glm::dvec3 corner = ends[0];
        corner[axis] = ends[1][axis];
        pad.lines(std::array{corner, ends[1]}, QPen(dimension.colour, 1, Qt::DashLine));
        pad.dot(ends[1], dimension.colour, 3);
        return drawSpan(pad, ends[0], corner, dimension.colour);
    }
    if (ends.size() == 2 && ends[0] != ends[1]) {
        return drawSpan(pad, ends[0], ends[1], dimension.colour);
    }
    for (const glm::dvec3& end : ends) {
        pad.dot(end, dimension.colour, 3.5);
    }
    return ends.front();
}

} // namespace

QColor colourOf(Verdict verdict) {
    return std::array{ink::dark, ink::pass, ink::fail, ink::doubt}[static_cast<int>(verdict)];
}

QString markOf(Verdict verdict) {
    return std::array{"", "✓ ", "✗ ", ""}[static_cast<int>(verdict)];
}

QRectF drawLabel(OverlayPainter& pad, const DrawnDimension& dimension, QPointF target, QPointF offset,
                 OverlayPainter::Place place) {
    if (!dimension.frame) {
        return pad.label(dimension.text, target, offset, dimension.colour, place, dimension.selected);
    }
    const auto drawing = [frame = *dimension.frame, selected = dimension.selected](QPainter& painter,
                                                                                   const QRectF& area) {
        drawControlFrame(painter, area, frame, selected);
    };
    return pad.label(sizeOf(*dimension.frame, pad.painter().font()), drawing, target, offset, dimension.colour, place);
}

QRectF drawDatumFlag(OverlayPainter& pad, const QString& label, QPointF target, QPointF offset, const QColor& colour) {
    const auto drawing = [=](QPainter& painter, const QRectF& area) {
        painter.setPen(QPen(colour, 1.4));
        painter.setBrush(Qt::white);
        painter.drawRect(area);
        painter.drawText(area, Qt::AlignCenter, label);
    };
    const QSizeF size(std::max(22, pad.painter().fontMetrics().horizontalAdvance(label) + 10), 22);
    const QRectF box = pad.label(size, drawing, target, offset, colour, OverlayPainter::Place::ClearOfOthers);
    QLineF leader(target,
                  {std::clamp(target.x(), box.left(), box.right()), std::clamp(target.y(), box.top(), box.bottom())});
    leader.setLength(11);
    const QPointF aside = 0.55 * QPointF(-leader.dy(), leader.dx());
    pad.painter().setPen(QPen(Qt::white, 0.8));
    pad.painter().setBrush(colour);
    pad.painter().drawConvexPolygon(QPolygonF({target + aside, target - aside, leader.p2()}));
    return box;
}

std::optional<LabelPlace> drawDimension(OverlayPainter& pad, const DrawnDimension& dimension) {
    const auto target = dimension.ends.empty() ? std::nullopt : pad.at(drawMarks(pad, dimension));
    const auto inView = [&](const std::optional<QPointF>& at) { return at && QRectF({}, pad.size()).contains(*at); };
    if (!target || (!inView(target) &&
                    std::ranges::none_of(dimension.ends, [&](const glm::dvec3& end) { return inView(pad.at(end)); }))) {
        return std::nullopt;
    }
    const QPointF usual = dimension.usualOffset;
    const bool dragged = dimension.labelOffset != glm::dvec2(0);
    const QRectF box =
        drawLabel(pad, dimension, *target, usual + QPointF(dimension.labelOffset.x, dimension.labelOffset.y),
                  dragged ? OverlayPainter::Place::Exactly : OverlayPainter::Place::ClearOfOthers);
    const QPointF offset = box.center() - *target - usual;
    return LabelPlace{box, {offset.x(), offset.y()}};
}

} // namespace partscope
