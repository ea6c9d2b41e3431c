#pragma once

#include "analysis/surfaces.h"
#include "features/holes/holes.h"

namespace partscope {

struct HolesResult {
    /// `Hole::part` counts in the parts that were given.
    std::vector<Hole> holes;
    Diagnostics warnings;
};

HolesResult analyseHoles(const Surfaces& surfaces, const Progress& progress = {});

} // namespace partscope
