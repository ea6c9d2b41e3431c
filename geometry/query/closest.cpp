#include "geometry/query/closest.h"

#include <algorithm>

namespace partscope {

glm::dvec3 closestOnSegment(const glm::dvec3& from, const glm::dvec3& to, const glm::dvec3& point) {
    const glm::dvec3 along = to - from;
    const double square = glm::dot(along, along);
    return square > 0 ? from + along * std::clamp(glm::dot(point - from, along) / square, 0.0, 1.0) : from;
}

glm::dvec3 closestOnTriangle(const Corners& corners, const glm::dvec3& point) {
    const glm::dvec3 normal = crossOfSides(corners);
    bool above = glm::dot(normal, normal) > 0;
    Corners onSides{};
    for (std::size_t i = 0; i < 3; ++i) {
        above &= glm::dot(glm::cross(corners[(i + 1) % 3] - corners[i], point - corners[i]), normal) >= 0;
        onSides[i] = closestOnSegment(corners[i], corners[(i + 1) % 3], point);
    }
    return above ? point - normal * glm::dot(point - corners[0], normal) / glm::dot(normal, normal)
                 : std::ranges::min(onSides, {}, [&](const glm::dvec3& each) { return glm::distance(each, point); });
}

Nearest nearestTo(std::span<const PlacedBody> parts, const glm::dvec3& point) {
    Nearest nearest;
    double least = INFINITY;
    for (const PlacedBody& part : parts) {
        const Mesh& mesh = part.body->mesh;
        const Box bounds = part.body->bounds.transformed(part.transform);
        if (bounds.gapTo({point, point}) > least) {
            continue;
        }
        for (std::uint32_t i = 0; i < (mesh.isCloud() ? mesh.positions.size() : mesh.triangles.size()); ++i) {
            const glm::dvec3 there = mesh.isCloud() ? part.inWorld(mesh.positions[i])
                                                    : closestOnTriangle(part.cornersInWorld(mesh.triangles[i]), point);
            if (const double distance = glm::distance(there, point); distance < least || !nearest.part) {
                least = distance;
                nearest = {&part, i, there};
            }
        }
    }
    return nearest;
}

} // namespace partscope
