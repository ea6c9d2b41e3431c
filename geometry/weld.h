#pragma once

#include "geometry/mesh.h"
#include "geometry/progress.h"

namespace partscope {

/// Drops the vertices that no triangle uses, and shares those that are equal and carry nothing but a position.
/// Triangles keep their order and their corners' values. A cloud is left alone.
void weld(Mesh& mesh, const Progress& progress = {});

/// For each position, the first one that equals it.
std::vector<std::uint32_t> firstAtSamePosition(const std::vector<glm::vec3>& positions);

} // namespace partscope
