#include "inspect/exact_surface.h"

#include <algorithm>

namespace partscope {
namespace {

Offset outwardAlong(const glm::dvec3& vector, double radius) {
    const double length = glm::length(vector);
    return {length - radius, length > 0 ? vector / length : glm::dvec3(0)};
}

} // namespace

Offset offsetFrom(const CadFace& face, const glm::dvec3& point) {
    const glm::dvec3 from = point - face.point;
    const double along = glm::dot(from, face.direction);
    const Offset radial = outwardAlong(from - along * face.direction, 0);
    switch (face.kind) {
    case CadFace::Kind::Cylinder:
        return {radial.distance - face.radius, radial.gradient};
    case CadFace::Kind::Cone:
        return {radial.distance * std::cos(face.halfAngle) - along * std::sin(face.halfAngle),
                radial.gradient * std::cos(face.halfAngle) - face.direction * std::sin(face.halfAngle)};
    case CadFace::Kind::Sphere:
        return outwardAlong(from, face.radius);
    case CadFace::Kind::Torus:
        return outwardAlong(from - face.radius * radial.gradient, face.tubeRadius);
    default:
        return {along, face.direction};
    }
}

const CadFace* cadFaceOf(const Mesh& mesh, std::uint32_t triangle) {
    if (!mesh.cad) {
        return nullptr;
    }
    const auto face = std::ranges::upper_bound(
        mesh.cad->faces, triangle, {}, [](const CadFace& each) { return each.firstTriangle + each.triangleCount; });
    return face == mesh.cad->faces.end() ? nullptr : &*face;
}

const CadFace* exactFaceOf(const Mesh& mesh, std::uint32_t triangle) {
    const CadFace* face = cadFaceOf(mesh, triangle);
    return face && face->kind != CadFace::Kind::Freeform ? face : nullptr;
}

} // namespace partscope
