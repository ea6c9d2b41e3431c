#pragma once

#include "features/feature.h"
#include "features/fit/fit.h"

namespace partscope {

/// The point near `start` where the plane meets two faces, or just the first if the second is null or has no surface.
glm::dvec3 cornerOfCut(const Plane& plane, const Feature& face, const Feature* other, const glm::dvec3& start);

/// The line or arc along which the plane cuts a face, between exact ends and by way of facets' points. It is freeform
/// if the cut is neither.
CadEdge curveOfCut(const Plane& plane, const Feature& face, const glm::dvec3& start, const glm::dvec3& end,
                   PointSpan way);

} // namespace partscope
