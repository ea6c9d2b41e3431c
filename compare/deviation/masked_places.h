#pragma once

#include "compare/deviation/actual_samples.h"
#include "compare/deviation/local_deviation.h"

namespace partscope {

/// Where the distance limit may have dropped the part itself: the feet of points beyond it that form a small cluster
/// over a face, or that hide surface. A table beside the part has none, and nor have strays.
std::vector<NominalTriangle> maskedPlacesOf(const LocalDeviation& local, const Scan& scan, const Deviation& deviation,
                                            const Progress& progress = {});

/// The same between the vertices. All of a model is the part, so there the feet of all the points that were left out.
std::vector<NominalTriangle> maskedPlacesOf(const LocalDeviation& local, const ActualSamples& samples,
                                            const Progress& progress = {});

} // namespace partscope
