#pragma once

#include "compare/clean/sharp_edges.h"
#include "compare/surface_point.h"

namespace partscope {

/// Points on the rims of sheet that was scanned from one side, in its holes too: each is as far out as the scan reaches
/// there. The true edge lies up to a spacing further.
std::vector<SurfacePoint> trimEdgesOf(const Nominal& nominal, const PlacedPoints& points, const SharpEdges& edges,
                                      const Progress& progress);

/// In spacings: how far a trim edge lies beyond such a point on average, and the standard deviation of that.
inline constexpr double usualShortfall = 1.0 / 12;

} // namespace partscope
