#pragma once

#include "compare/surface_sample.h"
#include "inspect/fit.h"

namespace partscope {

/// The different poses in which `points` lie roughly on the surface, the best first. Thousands of starts are each given
/// a few steps with a few points, and the best of them more and more. The points must be shuffled.
std::vector<glm::dmat4> searchPoses(const Facets& surface, PointSpan points, const Progress& progress = {});

} // namespace partscope
