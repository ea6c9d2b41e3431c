#pragma once

#include "geometry/placed_body.h"
#include "geometry/progress.h"
#include <span>

namespace partscope {

/// What stops a piece of an assembly from being pulled straight out.
struct WayOut {
    glm::dvec3 direction{0};
    /// For each of the other pieces, how many of the rays along `direction` run into it.
    std::vector<int> blockedBy;
};

/// Parts that stay together.
using Piece = std::vector<PlacedBody>;

/// For both ways along the axes of the piece's largest part and of the world.
std::vector<WayOut> waysOutOf(const Piece& piece, std::span<const Piece* const> others, const Progress& progress = {});

} // namespace partscope
