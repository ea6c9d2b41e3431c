#pragma once

#include <glm/glm.hpp>

#include <array>
#include <span>
#include <vector>

namespace partscope {

/// For each edge of the points' convex hull, the unit normals of the two faces that meet there. Flat points have a hull
/// of no thickness; fewer than four have none.
std::vector<std::array<glm::dvec3, 2>> normalsAtHullEdges(std::span<const glm::dvec3> points);

/// The corners of the convex hull, anticlockwise (Andrew, 1979).
std::vector<glm::dvec2> hullOf(std::vector<glm::dvec2> points);

} // namespace partscope
