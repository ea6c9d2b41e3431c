#pragma once

#include <glm/glm.hpp>

namespace partscope {

enum class Axis { X, Y, Z };

inline glm::dvec3 direction(Axis axis) {
    glm::dvec3 unit(0);
    unit[static_cast<int>(axis)] = 1;
    return unit;
}

} // namespace partscope
