#pragma once

#include "geometry/mesh.h"

#include <span>

namespace partscope {

/// Adds `points` relative to the mesh's origin.
void appendPositions(Mesh& mesh, std::span<const glm::dvec3> points);

/// The same, but the first points that a mesh gets choose its origin.
void appendPrecisePositions(Mesh& mesh, std::span<const glm::dvec3> points);

} // namespace partscope
