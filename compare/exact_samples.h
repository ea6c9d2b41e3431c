#pragma once

#include "compare/deviation.h"

namespace partscope {

/// Points all over the exact faces of an actual that is CAD, whose own vertices lie mostly on the faces' borders.
struct ExactSamples {
    std::unique_ptr<const Body> body;
    Scan scan;
    Deviation deviation;
};

/// Null unless all of the actual is CAD. Freeform faces get no points.
std::shared_ptr<const ExactSamples> exactSamplesOf(const Nominal& nominal, const Scan& actual,
                                                   const DeviationLimits& limits, const Progress& progress = {});

} // namespace partscope
