#pragma once

#include "features/fit/fit.h"
#include "geometry/query/surface_sample.h"

namespace partscope {

/// The different poses in which `points` lie roughly on the surface, the best first. Thousands of starts are each given
/// a few steps with a few points, and the best of them more and more. The points must be shuffled.
std::vector<glm::dmat4> searchPoses(const Facets& surface, PointSpan points, const Progress& progress = {});

} // namespace partscope
