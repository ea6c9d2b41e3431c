#pragma once

#include "features/fit/fit.h"

namespace partscope {

/// The simplest of plane, cylinder, sphere and cone that fits the points about as well as any. None if they are too few
/// or in a line. Distances up to `rounding` are no evidence for any.
std::optional<Primitive> bestShapeFor(PointSpan points, double rounding, const Progress& progress = {});

/// The same, much faster, for a patch that is less than half round or that `before` fitted when it was smaller. It
/// settles for a shape that leaves no more than `noise`, and gives up on a patch that none would fit to twice that.
std::optional<Primitive> quickShapeFor(PointSpan points, const std::optional<Primitive>& before, double noise);

/// The standard deviation of a small patch's points from the smooth surface through them.
double roughnessOf(PointSpan patch);

} // namespace partscope
