#pragma once

#include "geometry/exact_surface.h"

#include <vector>

namespace partscope {

/// Surfaces that cross in an edge or a corner.
struct SurfaceIntersection {
    std::vector<CadFace> surfaces;

    /// The nearest point on all of them. They must fix two `directions` for an edge, and three for a corner; if they
    /// are too close to parallel for that, it throws `Refusal`.
    [[nodiscard]] glm::dvec3 nearestTo(glm::dvec3 point, int directions) const;
};

} // namespace partscope
