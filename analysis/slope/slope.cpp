#include "analysis/slope/slope.h"

#include "geometry/exact_surface.h"
#include "geometry/plane.h"

namespace partscope {

double Slope::angleOf(const glm::dvec3& normal) const {
    return glm::degrees(std::atan2(glm::dot(normal, direction), glm::length(glm::cross(normal, direction))));
}

Slope overhangSlope(std::span<const PlacedBody> parts, const glm::dvec3& up) {
    double floor = -std::numeric_limits<double>::infinity();
    // A printer's first layer fills a gap thinner than any that it lays: this many millimetres, or less on a tiny part.
    constexpr double firstLayer = 0.02;
    constexpr double firstLayerShare = 1e-3;
    double gap = 0;
    for (const PlacedBody& part : parts) {
        const double size = part.body->bounds.transformed(part.transform).diagonal();
        gap = std::max({gap, part.rounding(), std::min(firstLayer, firstLayerShare * size)});
        for (const glm::vec3& position : part.body->mesh.positions) {
            floor = std::max(floor, -glm::dot(part.inWorld(position), up));
        }
    }
    return {-up + 0.0, floor - gap};
}

double areaWithSlope(std::span<const PlacedBody> parts, const Slope& slope, double least, double most,
                     const Progress& progress) {
    double area = 0;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const PlacedBody& part = parts[i];
        const bool mirrored = glm::determinant(glm::dmat3(part.transform)) < 0;
        // A sliver's normal is only the rounding of its corners.
        const double rounding = part.rounding();
        for (const Triangle& triangle : part.body->mesh.triangles) {
            progress.throwIfCancelled();
            const auto [a, b, c] = part.cornersInWorld(triangle);
            const glm::dvec3 across = glm::cross(b - a, c - a) * (mirrored ? -1.0 : 1.0);
            const double nearest =
                std::min({glm::dot(a, slope.direction), glm::dot(b, slope.direction), glm::dot(c, slope.direction)});
            const double angle = slope.angleOf(across);
            if (angle >= least && angle < most && !(slope.floor && nearest >= *slope.floor) &&
                glm::length(across) > 4 * rounding * (glm::distance(a, b) + glm::distance(a, c))) {
                area += glm::length(across) / 2;
            }
        }
        progress.report(static_cast<double>(i + 1) / static_cast<double>(parts.size()));
    }
    return area;
}

glm::dvec3 normalAt(const PlacedBody& part, std::uint32_t triangle, const glm::dvec3& point) {
    if (const CadFace* face = exactFaceOf(part.body->mesh, triangle)) {
        const glm::dvec3 own = glm::inverse(part.transform) * glm::dvec4(point, 1);
        return Plane{own, offsetFrom(*face, own).gradient}.transformed(part.transform).normal;
    }
    return glm::normalize(crossOfSides(part.cornersInWorld(part.body->mesh.triangles[triangle])));
}

} // namespace partscope
