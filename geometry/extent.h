#pragma once

#include "geometry/mesh.h"

namespace partscope {

/// The tight box around the mesh's vertices after `transform`.
Box boundsOf(const Mesh& mesh, const glm::dmat4& transform = glm::dmat4(1));

/// How far apart two of the mesh's positions can be through rounding alone.
double roundingOf(const Mesh& mesh);

/// The area of the mesh's triangles after `linear`.
double areaOf(const Mesh& mesh, const glm::dmat3& linear = glm::dmat3(1));

/// Whether `transform` keeps each axis parallel to an axis, so that a tight box stays tight.
bool keepsAxes(const glm::dmat4& transform);

/// The factor by which `linear` scales every length, if it scales all alike.
std::optional<double> uniformScale(const glm::dmat3& linear);

/// No length grows by more than this factor under a rotation and scale.
double largestScale(const glm::dmat3& linear);

} // namespace partscope
