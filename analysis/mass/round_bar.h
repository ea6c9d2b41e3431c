#pragma once

#include "analysis/mass/oriented_box.h"

namespace partscope {

struct RoundBar {
    double diameter = 0;
    double length = 0;
};

/// The one of least volume that holds the parts and lies along a side of their smallest box.
RoundBar roundBarFor(std::span<const PlacedBody> parts, const OrientedBox& box, const Progress& progress = {});

} // namespace partscope
