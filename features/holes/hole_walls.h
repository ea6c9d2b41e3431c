#pragma once

#include "features/holes/bore_ends.h"
#include "features/holes/holes.h"

namespace partscope {

/// A hole before it is known which way it goes. Of `hole`, only the axis, sizes, pitch and grooves are set.
struct HoleWall {
    Hole hole;
    /// At the end against the direction, and at the other.
    std::array<bool, 2> floors{};
    std::array<std::optional<BoreCone>, 2> cones;

    void turnRound();
};

bool areCoaxial(const Hole& a, const Hole& b);

/// A groove becomes part of its hole, and so does the wall beyond a groove or beyond a wider hole that crosses it.
void joinWalls(std::vector<HoleWall>& walls);

} // namespace partscope
