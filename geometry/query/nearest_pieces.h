#pragma once

#include "geometry/query/closest.h"

namespace partscope {

/// A point of each of two things.
using Ends = std::array<glm::dvec3, 2>;

inline double lengthOf(const Ends& ends) {
    return glm::distance(ends[0], ends[1]);
}

/// Of two triangles that do not cross.
Ends nearestPointsOf(const Corners& a, const Corners& b);

/// Where two sets of triangles, steps or points come nearest to each other. Neither may be empty.
Ends nearestBetween(std::span<const Corners> a, std::span<const Corners> b, const Progress& progress = {});

} // namespace partscope
