#pragma once

#include "geometry/mesh.h"
#include "geometry/plane.h"

namespace partscope {

/// Triangles stay within this share of a CAD part's diagonal from its faces.
inline constexpr double relativeFacetError = 1e-3;

/// How far a point is from a surface, with a sign, and the unit direction in which that grows.
struct Offset {
    double distance = 0;
    glm::dvec3 gradient{0};
};

/// From the whole plane, cylinder, cone, sphere or torus that the face lies on. The face must not be freeform.
Offset offsetFrom(const CadFace& face, const glm::dvec3& point);

/// The same, positive out of the material.
Offset outwardOffset(const CadFace& face, const glm::dvec3& point);
/// The same as `offsetFrom`, with the gradient laid into a plane.
Offset offsetWithin(const Plane& plane, const CadFace& face, const glm::dvec3& point);
/// The point of that whole surface that is nearest to `point`.
glm::dvec3 projectedOnto(const CadFace& face, const glm::dvec3& point);

/// A step of Newton's method from a point with these offsets towards where both are zero. The gradients must not be
/// parallel.
glm::dvec3 stepOntoBoth(const Offset& a, const Offset& b);

/// How far a triangle's corners, sides and middle stray from the face.
double sagFrom(const CadFace& face, const Corners& corners);

/// From a point of a triangle, given by the shares of its corners, to the arcs that have the vertices' normals.
glm::dvec3 bulgeByNormals(const Mesh& mesh, const Triangle& triangle, const glm::dvec3& shares);

/// The face that a triangle belongs to; null unless the mesh is CAD.
const CadFace* cadFaceOf(const Mesh& mesh, std::uint32_t triangle);

/// The same, but null for a freeform face too.
const CadFace* exactFaceOf(const Mesh& mesh, std::uint32_t triangle);

} // namespace partscope
