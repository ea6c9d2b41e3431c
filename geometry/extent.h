#pragma once

#include "geometry/mesh.h"

namespace partscope {

/// The tight box around the mesh's vertices after `transform`.
Box boundsOf(const Mesh& mesh, const glm::dmat4& transform = glm::dmat4(1));

/// How far apart two of the mesh's positions can be through rounding alone.
double roundingOf(const Mesh& mesh);
/// The same of positions that lie within `bounds` and are stored relative to `origin`.
double roundingOf(const Box& bounds, const glm::dvec3& origin);

/// The area of the mesh's triangles after `linear`.
double areaOf(const Mesh& mesh, const glm::dmat3& linear = glm::dmat3(1));

/// Of a closed mesh: negative if its triangles face inward.
double signedVolumeOf(const Mesh& mesh);

/// Whether `transform` keeps each axis parallel to an axis, so that a tight box stays tight.
bool keepsAxes(const glm::dmat4& transform);

/// The factor by which `linear` scales every length, if it scales all alike.
std::optional<double> uniformScale(const glm::dmat3& linear);

/// No length grows by more than this factor under a rotation and scale.
double largestScale(const glm::dmat3& linear);

} // namespace partscope
