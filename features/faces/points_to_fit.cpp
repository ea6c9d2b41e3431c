#include "features/faces/points_to_fit.h"

#include "features/faces/part_faces.h"
#include "geometry/query/closest.h"
#include "geometry/weld.h"

#include <algorithm>

namespace partscope {
namespace {

/// Of a round face, the vertices at the end that is nearer to `near`.
std::vector<glm::dvec3> nearerRim(const Surface& surface, const PartFeature& face, const glm::dvec3& near) {
    std::vector<glm::dvec3> points = surface.pointsOf(face.triangles);
    const auto along = [&](const glm::dvec3& point) { return glm::dot(point - near, *face.feature.direction); };
    const auto [low, high] = std::ranges::minmax(points, {}, along);
    const double end = std::abs(along(low)) < std::abs(along(high)) ? along(low) : along(high);
    std::erase_if(points, [&](const glm::dvec3& point) { return std::abs(along(point) - end) > surface.tolerance(); });
    return points;
}

/// A rim has two faces, and the nearest triangle may belong to the flat one.
PartFaces::Found roundFaceBeside(PartFaces& faces, std::uint32_t triangle, const Progress& progress) {
    const Surface& surface = *faces.surface();
    for (const std::uint32_t each : {triangle, surface.neighbourOf(triangle, 0), surface.neighbourOf(triangle, 1),
                                     surface.neighbourOf(triangle, 2)}) {
        auto face = each == Surface::none ? nullptr : faces.at(each, progress);
        if (face && face->feature.sweep && !face->feature.scanned) {
            return face;
        }
    }
    return nullptr;
}

std::vector<glm::dvec3> ownPointsAt(const Nearest& nearest, Primitive::Kind kind, const Progress& progress) {
    PartFaces faces(*nearest.part->body, progress);
    if (kind == Primitive::Kind::Circle) {
        const auto face = faces.surface() ? roundFaceBeside(faces, nearest.element, progress) : nullptr;
        return face ? nearerRim(*faces.surface(), *face,
                                glm::inverse(nearest.part->transform) * glm::dvec4(nearest.point, 1))
                    : std::vector<glm::dvec3>();
    }
    const auto face = faces.at(nearest.element, progress);
    return face && face->feature.kind == featureKindOf(kind) ? faces.pointsOf(*face, progress)
                                                             : std::vector<glm::dvec3>();
}

} // namespace

std::vector<glm::dvec3> allPointsOf(std::span<const PlacedBody> parts) {
    std::vector<glm::dvec3> points;
    for (const PlacedBody& part : parts) {
        const Mesh& mesh = part.body->mesh;
        const auto first = mesh.isCloud() ? std::vector<std::uint32_t>() : firstAtSamePosition(mesh.positions);
        for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
            if (first.empty() || first[i] == i) {
                points.push_back(part.inWorld(mesh.positions[i]));
            }
        }
    }
    return points;
}

std::vector<glm::dvec3> pointsNear(std::span<const PlacedBody> parts, const glm::dvec3& near, Primitive::Kind kind,
                                   const Progress& progress) {
    const Nearest nearest = nearestTo(parts, near);
    std::vector<glm::dvec3> points = ownPointsAt(nearest, kind, progress);
    for (glm::dvec3& point : points) {
        point = nearest.part->transform * glm::dvec4(point, 1);
    }
    return points;
}

} // namespace partscope
