#pragma once

#include "compare/clean/clean_scan.h"
#include "geometry/query/surface_sample.h"

namespace partscope {

/// The share of a surface of this area, given by places all over it, that has some of the points nearby. Places in the
/// strips along edges do not count, unless the surface is all strip.
double seenShareOf(std::span<const SurfaceSample> places, double area, std::span<const SurfacePoint> points,
                   const CleanScan& clean);

/// The same for all of a nominal that is inside `crop`. Of sheet, one skin stands for both.
double seenShareOf(const Nominal& nominal, const CleanScan& clean, const std::optional<Box>& crop);

} // namespace partscope
