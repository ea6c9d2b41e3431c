#pragma once

#include "geometry/placed_body.h"

#include <span>

namespace partscope {

/// The area that its own part hides from both ends of the unit vector `pull`, so that neither half of a mould could
/// leave it. It is found by rays from some 150,000 pieces of the surface.
double undercutAreaOf(std::span<const PlacedBody> parts, const glm::dvec3& pull, const Progress& progress = {});

} // namespace partscope
