#pragma once

#include "features/edges/curve_runs.h"
#include "geometry/query/edge_finder.h"

namespace partscope {

/// The exact lines and arcs that a line through a CAD part's vertices follows. Edges that follow each other on one line
/// or circle are one. The ends are the exact corners.
CurveRuns exactRunsOf(PointSpan points, const EdgeFinder& finder, double tolerance);

} // namespace partscope
