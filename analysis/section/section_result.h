#pragma once

#include "analysis/surfaces.h"
#include "geometry/slice/section.h"

namespace partscope {

struct SectionResult {
    Section section;
    Diagnostics warnings;
};

SectionResult analyseSection(const Surfaces& surfaces, const Plane& plane, const Progress& progress = {});

} // namespace partscope
