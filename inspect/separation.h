#pragma once

#include "inspect/feature.h"

namespace partscope {

struct Separation {
    /// Between parallel planes or axes; else the least between the features' pieces.
    double distance = 0;
    /// From 0 to 90 degrees, if both have a direction.
    std::optional<double> angle;
    /// Set if the distance was taken to the facets of something curved.
    bool onFacets = false;
};

Separation separationOf(const Feature& a, const Feature& b, const Progress& progress = {});

} // namespace partscope
