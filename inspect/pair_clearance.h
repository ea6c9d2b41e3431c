#pragma once

#include "inspect/clearance.h"
#include "inspect/true_surface.h"

namespace partscope {

/// Between two parts. None if they are further apart than `limit`.
std::optional<Clearance> pairClearance(const TrueSurface& first, const TrueSurface& second, double limit,
                                       const Progress& progress);

} // namespace partscope
