#include "features/faces/face.h"

#include <algorithm>

namespace partscope {
namespace {

/// Of 26°: a facet's normal is nearer than this to its surface's, from seven facets to a circle.
constexpr double facetCosine = 0.9;

} // namespace

// A flat milled onto a shaft has its corners on the cylinder too, but faces another way there.
bool liesOn(const Surface& surface, const Face& face, std::uint32_t triangle) {
    const glm::dvec3 normal = surface.normalOf(triangle) * (face.concave ? -1.0 : 1.0);
    const auto corners = surface.cornersOf(triangle);
    const double longest = std::max(glm::distance(corners[0], corners[1]), glm::distance(corners[0], corners[2]));
    const bool sliver = areaOf(corners) < surface.tolerance() * longest;
    return std::ranges::all_of(corners, [&](const glm::dvec3& corner) {
        const Offset offset = offsetFrom(face.shape, corner);
        const bool atApex =
            face.shape.kind == Primitive::Kind::Cone &&
            glm::length(glm::cross(corner - face.shape.point, face.shape.direction)) < 4 * surface.tolerance();
        return std::abs(offset.distance) <= surface.tolerance() &&
               (sliver || atApex || glm::dot(offset.gradient, normal) > facetCosine);
    });
}

std::optional<Face> exactFaceAt(const Surface& surface, std::uint32_t triangle) {
    const CadFace* exact = exactFaceOf(surface.mesh(), triangle);
    const auto shape = exact ? primitiveOf(*exact) : std::nullopt;
    if (!shape) {
        return std::nullopt;
    }
    Face face{*shape, {}, exact->concave && shape->kind != Primitive::Kind::Plane};
    face.triangles = surface.flood(triangle, [&](std::uint32_t, std::uint32_t next) {
        const CadFace* other = exactFaceOf(surface.mesh(), next);
        return other == exact || (other && other->kind == exact->kind && liesOn(surface, face, next));
    });
    return face;
}

} // namespace partscope
