#pragma once

#include <glm/glm.hpp>

#include <cmath>
#include <numbers>
#include <vector>

namespace partscope {

/// Evenly over the sphere.
inline std::vector<glm::dvec3> spreadDirections(int count) {
    std::vector<glm::dvec3> directions;
    for (int i = 0; i < count; ++i) {
        const double z = (2.0 * i + 1) / count - 1;
        const double angle = 2 * std::numbers::pi * std::numbers::phi * i;
        directions.emplace_back(std::sqrt(1 - z * z) * glm::dvec2(std::cos(angle), std::sin(angle)), z);
    }
    return directions;
}

} // namespace partscope
