#pragma once

#include "features/fit/fit.h"

namespace partscope {

/// Where most of some points are.
struct TrimmedCentroid {
    glm::dvec3 centre{0};
    /// The root mean square distance from the centre.
    double radius = 0;
};

/// The furthest fifth of the points have no say, as they may be a table or strays.
TrimmedCentroid trimmedCentroidOf(PointSpan points);

/// About how far apart two poses put the points of `centroid`.
double distanceBetween(const glm::dmat4& first, const glm::dmat4& second, const TrimmedCentroid& centroid);

} // namespace partscope
