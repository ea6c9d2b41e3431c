#pragma once

#include "geometry/mesh.h"
#include "geometry/progress.h"

namespace partscope {

/// The surface of the material that a closed mesh's shells enclose together, wound outward. The triangles from
/// `firstTakenAway` on enclose what is taken away from it. None if that is the mesh's own surface: if no shells
/// overlap or share a face, and nothing is taken away.
std::optional<Mesh> skinOf(const Mesh& mesh, std::size_t firstTakenAway = SIZE_MAX, const Progress& progress = {});

} // namespace partscope
