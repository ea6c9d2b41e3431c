#pragma once

#include "geometry/mesh.h"
#include "geometry/progress.h"

#include <span>

namespace partscope {

/// The stretches of triangles that a file groups under one name.
using Piece = std::vector<std::span<const Triangle>>;

/// For each piece, the one whose part it belongs to: itself, unless open pieces together close a solid.
std::vector<std::uint32_t> ownersOfPieces(std::span<const glm::dvec3> positions, std::span<const Piece> pieces,
                                          const Progress& progress);

} // namespace partscope
