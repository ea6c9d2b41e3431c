#pragma once

#include "compare/align/alignment.h"

#include <span>

namespace partscope {

/// The same place picked on both, in the world.
struct PointPair {
    glm::dvec3 actual{0};
    glm::dvec3 nominal{0};

    bool operator==(const PointPair&) const = default;
};

/// The rigid move with the least sum of squared distances between the pairs.
Alignment alignByPairs(std::span<const PointPair> pairs);

} // namespace partscope
