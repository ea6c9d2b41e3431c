#include "render/annotation/callout_drawing.h"

#include "geometry/vectors.h"
#include "render/annotation/dimension_drawing.h"

#include <QPainterPath>

namespace partscope {
namespace {

/// Its strokes, and then its fills. None if it reaches behind the eye.
std::vector<QPolygonF> linesOf(const PlacedCallout& placed, const Camera& camera, QSize view) {
    // Letters have far more points than pixels, and stroking is slow.
    constexpr double leastStep = 0.6;
    const Callout& callout = *placed.callout;
    std::vector<QPolygonF> lines;
    std::uint32_t next = 0;
    for (const auto* ends : {&callout.strokeEnds, &callout.fillEnds}) {
        for (const std::uint32_t end : *ends) {
            QPolygonF& line = lines.emplace_back();
            for (; next < end; ++next) {
                const glm::dvec3 point = movedBy(placed.transform, callout.points[next]);
                if (camera.isPerspective() && camera.depthOf(point) < 1e-3 * camera.distance) {
                    return {};
                }
                const Pixel pixel = project(camera, {1.0 * view.width(), 1.0 * view.height()}, point);
                if (const QPointF at(pixel.x, pixel.y);
                    line.isEmpty() || next + 1 == end || (at - line.back()).manhattanLength() > leastStep) {
                    line.append(at);
                }
            }
        }
    }
    return lines;
}

} // namespace

void drawCallout(QPainter& painter, const Camera& camera, QSize view, const PlacedCallout& placed, QColor colour,
                 bool bold) {
    const Callout& callout = *placed.callout;
    const double facing = -glm::dot(directionOf(glm::dmat3(placed.transform) * callout.facing), camera.forward());
    colour.setAlphaF(
        bold || callout.facing == glm::dvec3(0) ? 1 : static_cast<float>(std::clamp(0.3 + 3 * facing, 0.3, 1.0)));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QPen pen(colour, bold ? 1.6 : 1);
    // Pens of one pixel are ten times as fast.
    pen.setCosmetic(!bold && painter.transform().m11() < 1.5);
    painter.setPen(pen);
    QPainterPath filled;
    for (std::size_t number = 0; const QPolygonF& line : linesOf(placed, camera, view)) {
        number++ < callout.strokeEnds.size() ? painter.drawPolyline(line) : filled.addPolygon(line);
    }
    painter.fillPath(filled, colour);
    painter.restore();
}

double distanceTo(const PlacedCallout& placed, const Camera& camera, QSize view, QPointF position) {
    double least = INFINITY;
    for (const QPolygonF& line : linesOf(placed, camera, view)) {
        for (qsizetype i = 1; i < line.size(); ++i) {
            const QPointF side = line[i] - line[i - 1];
            const double share =
                QPointF::dotProduct(position - line[i - 1], side) / std::max(1e-9, QPointF::dotProduct(side, side));
            least = std::min(least, QLineF(position, line[i - 1] + std::clamp(share, 0.0, 1.0) * side).length());
        }
    }
    return least;
}

QColor calloutColourOf(Verdict verdict, bool onDark) {
    constexpr std::array light{QColor(232, 237, 245), QColor(84, 222, 168), QColor(255, 122, 100),
                               QColor(250, 204, 84)};
    return onDark ? light[static_cast<int>(verdict)] : colourOf(verdict);
}

} // namespace partscope
