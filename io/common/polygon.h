#pragma once

#include "geometry/mesh.h"

#include <span>

namespace partscope {

/// Splits a roughly flat polygon of n corners, concave or not, into n - 2 triangles that keep its winding.
/// The triangles hold positions in `outline`.
std::vector<Triangle> triangulatePolygon(std::span<const glm::vec3> outline);

/// Whether the triangles (0, 1, 2), (0, 2, 3), ... already cover the polygon. Allocates nothing.
bool fanCovers(std::span<const glm::vec3> outline);

} // namespace partscope
