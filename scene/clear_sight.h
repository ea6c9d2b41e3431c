#pragma once

#include "scene/scene.h"

namespace partscope {

/// The direction nearest to the unit vector `wanted` in which a point of the surface can be looked at with nothing
/// in the way. `wanted` itself if there is none.
glm::dvec3 clearSightOf(const Scene& scene, const glm::dvec3& point, const glm::dvec3& wanted);

} // namespace partscope
