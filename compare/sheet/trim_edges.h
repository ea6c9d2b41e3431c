#pragma once

#include "compare/clean/sharp_edges.h"
#include "compare/surface_point.h"

namespace partscope {

/// The rims of sheet that was scanned from one side, in its holes too.
struct TrimEdges {
    /// Each is as far out as the scan reaches there. The true edge lies up to a spacing further.
    std::vector<SurfacePoint> points;
    /// Places on the nominal's rim that the scan ends far short of.
    std::vector<glm::dvec3> missed;
};

TrimEdges trimEdgesOf(const Nominal& nominal, const PlacedPoints& points, const SharpEdges& edges,
                      const Progress& progress);

/// In spacings: how far a trim edge lies beyond such a point on average, and the standard deviation of that.
inline constexpr double usualShortfall = 1.0 / 12;

} // namespace partscope
