#include "geometry/exact_surface.h"

#include "geometry/vectors.h"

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

Offset outwardOffset(const CadFace& face, const glm::dvec3& point) {
    const Offset offset = offsetFrom(face, point);
    return face.concave && face.kind != CadFace::Kind::Plane ? Offset{-offset.distance, -offset.gradient} : offset;
}

Offset offsetWithin(const Plane& plane, const CadFace& face, const glm::dvec3& point) {
    const Offset offset = offsetFrom(face, point);
    return {offset.distance, squareTo(plane.normal, offset.gradient)};
}

glm::dvec3 projectedOnto(const CadFace& face, const glm::dvec3& point) {
    const Offset offset = offsetFrom(face, point);
    return point - offset.distance * offset.gradient;
}

glm::dvec3 stepOntoBoth(const Offset& a, const Offset& b) {
    const glm::dvec3 along = glm::cross(a.gradient, b.gradient);
    return glm::cross(along, a.distance * b.gradient - b.distance * a.gradient) / glm::dot(along, along);
}

double sagFrom(const CadFace& face, const Corners& corners) {
    const auto [a, b, c] = corners;
    double sag = 0;
    for (const glm::dvec3& place : {a, b, c, (a + b) / 2.0, (b + c) / 2.0, (c + a) / 2.0, (a + b + c) / 3.0}) {
        sag = std::max(sag, std::abs(offsetFrom(face, place).distance));
    }
    return sag;
}

glm::dvec3 bulgeByNormals(const Mesh& mesh, const Triangle& triangle, const glm::dvec3& shares) {
    glm::dvec3 bulge(0);
    for (int i = 0; i < 3 && !mesh.normals.empty(); ++i) {
        const int next = (i + 1) % 3;
        const glm::dvec3 from = mesh.normals[triangle[i]];
        const glm::dvec3 to = mesh.normals[triangle[next]];
        const glm::dvec3 side = mesh.positions[triangle[next]] - mesh.positions[triangle[i]];
        bulge += (from + to) * (glm::dot(to - from, side) * shares[i] * shares[next] / 4);
    }
    return bulge;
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
