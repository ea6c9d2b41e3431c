#pragma once

#include "geometry/placed_body.h"

namespace partscope {

/// The point of the parts that lies furthest along `direction`, in the world. On CAD it is on the exact circles,
/// spheres and tori, and not only among the vertices. Freeform faces and edges are guessed at, on the outer side. There
/// must be a part.
glm::dvec3 furthestAlong(std::span<const PlacedBody> parts, const glm::dvec3& direction);

/// Whether a CAD face or edge that is known only by its triangles might reach further than that.
bool freeformMayReachFurther(std::span<const PlacedBody> parts, const glm::dvec3& direction);

} // namespace partscope
