#include "geometry/query/closest.h"

#include "geometry/vectors.h"

#include <glm/gtx/norm.hpp>

#include <algorithm>

namespace partscope {

glm::dvec3 closestOnSegment(const glm::dvec3& from, const glm::dvec3& to, const glm::dvec3& point) {
    const glm::dvec3 along = to - from;
    const double square = glm::dot(along, along);
    return square > 0 ? from + along * std::clamp(glm::dot(point - from, along) / square, 0.0, 1.0) : from;
}

Touch touchOf(const Corners& corners, const glm::dvec3& point, double squaredReach) {
    const glm::dvec3 normal = crossOfSides(corners);
    const double height = glm::dot(point - corners[0], normal);
    const double share = height / glm::length2(normal);
    Touch touch;
    if (height * share > squaredReach) {
        return touch;
    }
    for (std::size_t from = 2, to = 0; to < 3; from = to++) {
        if (glm::dot(glm::cross(corners[to] - corners[from], point - corners[from]), normal) <= 0) {
            const glm::dvec3 there = closestOnSegment(corners[from], corners[to], point);
            if (const double square = glm::distance2(there, point); square < touch.square) {
                touch = {there, square, true};
            }
        }
    }
    return touch.onSide ? touch : Touch{point - share * normal, height * share};
}

Nearest nearestTo(std::span<const PlacedBody> parts, const glm::dvec3& point) {
    Nearest nearest{parts.data()};
    double least = INFINITY;
    for (const PlacedBody& part : parts) {
        const Mesh& mesh = part.body->mesh;
        const Box bounds = part.body->bounds.transformed(part.transform);
        if (bounds.gapTo({point, point}) > least) {
            continue;
        }
        // A stretched part's nearest place is not that of its own frame, so the reach there errs on the long side.
        const glm::dmat4 toPart = glm::inverse(part.transform);
        const double scale = largestScale(glm::dmat3(toPart));
        double squaredReach = std::pow(least * scale, 2);
        part.body->coarseBvh().around(movedBy(toPart, point) - mesh.origin, squaredReach, [&](std::uint32_t i) {
            const glm::dvec3 there = mesh.isCloud() ? part.inWorld(mesh.positions[i])
                                                    : closestOnTriangle(part.cornersInWorld(mesh.triangles[i]), point);
            const double distance = glm::distance(there, point);
            if (distance < least || (distance == least && nearest.part == &part && i < nearest.element)) {
                least = distance;
                squaredReach = std::pow(least * scale, 2);
                nearest = {&part, i, there};
            }
        });
    }
    return nearest;
}

} // namespace partscope
