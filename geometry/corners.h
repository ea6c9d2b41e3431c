#pragma once

#include "geometry/box.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace partscope {

/// Of a triangle.
using Corners = std::array<glm::dvec3, 3>;

inline glm::dvec3 middleOf(const Corners& corners) {
    return (corners[0] + corners[1] + corners[2]) / 3.0;
}

/// Square to the triangle, on the side from which it runs anticlockwise, and twice as long as its area.
inline glm::dvec3 crossOfSides(const Corners& corners) {
    return glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
}

inline double areaOf(const Corners& corners) {
    return glm::length(crossOfSides(corners)) / 2;
}

inline double longestSideOf(const Corners& corners) {
    const auto& [a, b, c] = corners;
    return std::sqrt(std::max({glm::dot(b - a, b - a), glm::dot(c - b, c - b), glm::dot(a - c, a - c)}));
}

inline Box boxAround(const Corners& corners) {
    const auto& [a, b, c] = corners;
    return {glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c))};
}

} // namespace partscope
