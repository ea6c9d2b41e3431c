#pragma once

#include "geometry/corners.h"

#include <optional>
#include <vector>

namespace partscope {

/// A flat convex polygon, without a repeated corner.
using Cell = std::vector<glm::dvec3>;
using Trace = std::array<glm::dvec3, 2>;

/// Where `other` passes through or touches `triangle`, to within `tolerance`. None if they lie in one plane.
std::optional<Trace> traceOn(const Corners& triangle, const Corners& other, double tolerance);

/// The triangle in pieces, wound as it is, that no trace runs through.
std::vector<Cell> cellsOf(const Corners& triangle, std::vector<Trace> traces, double tolerance);

} // namespace partscope
