#pragma once

#include "features/fit/fit.h"

namespace partscope {

struct MinimumZone {
    double width = 0;
    /// Midway between its sides.
    Primitive middle;
};

/// The narrowest zone between two parallel or concentric shapes like `fitted` that holds all the points:
/// flatness, roundness, sphericity or cylindricity.
MinimumZone minimumZone(const Primitive& fitted, PointSpan points, const Progress& progress = {});

} // namespace partscope
