#pragma once

#include "features/fit/fit.h"
#include "geometry/curve.h"

namespace partscope {

/// For each step of a polyline, its place among `curves`. Steps of no line or arc have a freeform one.
struct CurveRuns {
    std::vector<CadEdge> curves;
    std::vector<std::size_t> curveOfStep;
};

/// The lines and arcs that the points lie on, to within `tolerance`. A loop repeats its first point.
CurveRuns runsOf(PointSpan points, double tolerance, const Progress& progress = {});

/// The arc of the circle that fits the points best, from the first to the last.
std::optional<CadEdge> arcThrough(PointSpan points);

} // namespace partscope
