#include "widgets/tools/handle_parts.h"

#include "geometry/query/closest.h"

namespace partscope {

double distanceToLines(const CameraRig& rig, QPointF position, std::span<const glm::dvec3> ends) {
    const Camera& camera = rig.camera();
    const auto flat = [&](const glm::dvec3& point) {
        const Pixel at = project(camera, rig.navigator().size, point);
        return glm::dvec3(at.x - position.x(), at.y - position.y(), 0);
    };
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t i = 1; i < ends.size(); i += 2) {
        if (!camera.isPerspective() || std::min(camera.depthOf(ends[i - 1]), camera.depthOf(ends[i])) > 0) {
            least = std::min(least, glm::length(closestOnSegment(flat(ends[i - 1]), flat(ends[i]), glm::dvec3(0))));
        }
    }
    return least;
}

void drawArrow(OverlayPainter& pad, const glm::dvec3& from, const glm::dvec3& to, const QColor& colour, bool lit) {
    pad.boldLines(std::array{from, glm::mix(from, to, 0.86)}, colour, lit ? 4 : 2.5);
    const auto start = pad.at(from);
    const auto tip = pad.at(to);
    if (start && tip && QLineF(*start, *tip).length() > 14) {
        pad.arrowhead(*tip, *start, colour, lit ? 21 : 18);
    }
}

} // namespace partscope
