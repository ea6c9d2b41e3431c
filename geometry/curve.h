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

/// How far an arc goes round: from zero, which is all that one without a radius does, to a whole turn.
double radiansOf(const CadEdge& arc);

glm::dvec3 closestOnCurve(const CadEdge& curve, const glm::dvec3& point);

/// Of unit length, level with `point`.
glm::dvec3 tangentOf(const CadEdge& curve, const glm::dvec3& point);

/// From its start to its end, close enough to draw.
std::vector<glm::dvec3> pointsAlong(const CadEdge& curve);

} // namespace partscope
