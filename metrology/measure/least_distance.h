#pragma once

#include "features/feature.h"
#include "geometry/query/nearest_pieces.h"

namespace partscope {

struct Gap {
    Ends ends{};
    /// Set if an end is on the facets of something curved, or on a sample of a scan's points.
    bool approximate = false;
};

/// Where two features come nearest, on their true curves and surfaces. Faces need all their pieces and their outline.
Gap leastGapBetween(const Feature& a, const Feature& b, const Progress& progress = {});

} // namespace partscope
