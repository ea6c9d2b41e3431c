#pragma once

#include "geometry/diagnostic.h"
#include "geometry/placed_body.h"

#include <span>

namespace partscope {

/// The parts that an analysis of surfaces can use.
struct Surfaces {
    std::vector<PlacedBody> parts;
    /// The place of each among those that were given.
    std::vector<std::size_t> numbers;
    Diagnostics warnings;

    /// Leaves out the clouds, with a warning. Throws `Refusal` if nothing else is there.
    explicit Surfaces(std::span<const PlacedBody> given);
};

} // namespace partscope
