#pragma once

#include "geometry/cad_shape.h"

/// Lines and arcs, on meshes as on CAD. Any other kind of edge stands for its chord.
namespace partscope {

CadEdge lineBetween(const glm::dvec3& start, const glm::dvec3& end);

/// Anticlockwise about `axis`, from level with `start` to level with `end`; all the way round if they are the same.
CadEdge arcAbout(const glm::dvec3& centre, const glm::dvec3& axis, double radius, const glm::dvec3& start,
                 const glm::dvec3& end);

/// The same points, run the other way.
CadEdge reversedCurve(CadEdge curve);

glm::dvec3 closestOnCurve(const CadEdge& curve, const glm::dvec3& point);

/// Of unit length, level with `point`.
glm::dvec3 tangentOf(const CadEdge& curve, const glm::dvec3& point);

/// From its start to its end, close enough to draw.
std::vector<glm::dvec3> pointsAlong(const CadEdge& curve);

/// What is left of `vector` without its part along the unit vector `axis`.
inline glm::dvec3 squareTo(const glm::dvec3& axis, const glm::dvec3& vector) {
    return vector - glm::dot(vector, axis) * axis;
}

/// Zero if it has no length.
inline glm::dvec3 directionOf(const glm::dvec3& vector) {
    const double length = glm::length(vector);
    return length > 0 ? vector / length : vector;
}

/// From 0 to π.
inline double radiansBetween(const glm::dvec3& a, const glm::dvec3& b) {
    return std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b));
}

} // namespace partscope
