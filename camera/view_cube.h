#pragma once

#include "camera/camera.h"

namespace partscope {

/// Where a face of the view cube, which runs from -1 to 1, ends and its edges begin.
inline constexpr double cubeFaceReach = 0.62;

/// The face, edge or corner of the view cube that is seen at `at` (from its centre, right and up, in the cube's units).
/// It is given as the side to look from, in `modelAxes`, each component being -1, 0 or 1.
std::optional<glm::ivec3> cubeSideAt(const Camera& camera, const glm::dvec2& at);

} // namespace partscope
