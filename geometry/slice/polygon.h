#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace partscope {

/// A closed line in a plane, which repeats its first point at the end.
using Polygon = std::vector<glm::dvec2>;

/// Positive if it runs anticlockwise.
double signedAreaOf(const Polygon& polygon);

bool encloses(const Polygon& polygon, const glm::dvec2& point);

/// Anticlockwise triangles that cover all that the polygons wind around, on balance, either way. They may cross.
std::vector<std::array<glm::dvec2, 3>> trianglesWithin(std::span<const Polygon> polygons);

/// The same by the numbers of the polygons' points, counted through without the repeats. None if they cross.
std::vector<std::array<std::uint32_t, 3>> numberedTrianglesWithin(std::span<const Polygon> polygons);

} // namespace partscope
