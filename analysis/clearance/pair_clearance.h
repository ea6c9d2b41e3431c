#pragma once

#include "analysis/clearance/clearance.h"
#include "geometry/query/true_surface.h"

namespace partscope {

/// Between two parts. None if they are further apart than `limit`.
std::optional<Clearance> pairClearance(const TrueSurface& first, const TrueSurface& second, double limit,
                                       const Progress& progress);

} // namespace partscope
