#pragma once

#include "geometry/small_algebra.h"

#include <span>

namespace partscope {

/// `row` times the unknowns is at most `bound`.
struct Inequality {
    SmallVector row{};
    double bound = 0;
};

struct Unknown {
    double cost = 0;
    /// A further cost for each unit of its magnitude. Of solutions that are equally good, it picks the one nearest
    /// zero.
    double reluctance = 0;
    /// It stays within plus and minus this.
    double reach = 1e4;
};

/// The cheapest values of up to eight unknowns that meet any number of inequalities, to about 1e-9: scale the problem
/// so that its numbers are near one. None if they contradict each other.
std::optional<SmallVector> cheapest(std::span<const Unknown> unknowns, std::span<const Inequality> inequalities);

} // namespace partscope
