#pragma once

#include "compare/clean/cleaning.h"
#include "compare/clean/placed_points.h"
#include "compare/clean/sharp_edges.h"
#include "compare/surface_point.h"

namespace partscope {

/// The standard deviation of the points about the surface through their neighbours.
double noiseOf(const PlacedPoints& points);

/// Floats round even a perfect scan by this much.
inline double roundingNoiseOn(const Nominal& nominal) {
    return 2e-7 * nominal.bounds().diagonal();
}

struct Denoised {
    /// Without their `on`.
    std::vector<SurfacePoint> points;
    std::size_t strays = 0;
    /// For each of the placed points, whether it is clear of the edges' strips.
    std::vector<char> onFace;
};

/// Drops the strays, and replaces each patch of points by one on the plane through its neighbours. A cluster that
/// stands out of that plane keeps its own height. `strip` is that of the edges.
Denoised denoised(const PlacedPoints& points, const SharpEdges& edges, double strip, double noise,
                  const Cleaning& cleaning, const Progress& progress);

} // namespace partscope
