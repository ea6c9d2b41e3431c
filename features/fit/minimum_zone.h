#pragma once

#include "features/fit/fit.h"

namespace partscope {

/// The width of the narrowest zone between two parallel or concentric shapes like `fitted` that holds all the points:
/// flatness, roundness, sphericity or cylindricity.
double minimumZone(const Primitive& fitted, PointSpan points, const Progress& progress = {});

} // namespace partscope
