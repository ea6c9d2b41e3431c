#pragma once

#include "features/fit/fit.h"
#include "geometry/placed_body.h"

namespace partscope {

/// Every point and vertex of the parts, in the world. Vertices at one position count once.
std::vector<glm::dvec3> allPointsOf(std::span<const PlacedBody> parts);

/// The points, in the world, of the face of this kind that is nearest to `near`; for a circle, of that face's nearest
/// rim. Empty if the face there is of another kind.
std::vector<glm::dvec3> pointsNear(std::span<const PlacedBody> parts, const glm::dvec3& near, Primitive::Kind kind,
                                   const Progress& progress = {});

} // namespace partscope
