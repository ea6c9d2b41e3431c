#pragma once

#include "geometry/slice/polygon.h"

namespace partscope {

struct BridgedLoop {
    Polygon points;
    /// For each step from a point to the next, whether it spans a gap between segments.
    std::vector<bool> isBridge;
    /// Whether some of its segments run the other way. By length, most do not.
    bool hasReversedSteps = false;
};

/// Joins segments whose ends are equal. Loose ends are bridged, the nearest first, so all that comes back is closed.
std::vector<BridgedLoop> loopsThrough(std::span<const std::array<glm::dvec2, 2>> segments);

} // namespace partscope
