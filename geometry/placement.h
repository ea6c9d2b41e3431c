#pragma once

#include <glm/glm.hpp>

namespace partscope {

/// How the user has moved a part from where its file put it.
struct Placement {
    glm::dvec3 translation{0};
    /// Degrees about the world's X, Y and Z, applied in that order.
    glm::dvec3 rotation{0};
    /// A negative factor mirrors.
    glm::dvec3 scale{1};

    bool operator==(const Placement&) const = default;
};

/// translation × Rz × Ry × Rx × scale, turning and scaling about `centre`.
glm::dmat4 matrixOf(const Placement& placement, const glm::dvec3& centre);

/// Whether every number is finite and of a usable size. A zero scale is not.
bool isValid(const Placement& placement);

} // namespace partscope
