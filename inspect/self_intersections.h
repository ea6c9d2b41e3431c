#pragma once

#include "geometry/mesh.h"
#include "geometry/progress.h"

namespace partscope {

/// The triangles that pass through another by more than rounding, in rising order. Touching does not count.
std::vector<std::uint32_t> crossingTriangles(const Mesh& mesh, const Progress& progress = {});

} // namespace partscope
