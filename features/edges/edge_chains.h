#pragma once

#include "geometry/surface.h"

namespace partscope {

/// Sides of triangles, end to end, from corner to corner or once round.
struct EdgeChain {
    /// A loop repeats its first.
    std::vector<std::uint32_t> joints;
    /// On either side of each step; the same twice at a rim.
    std::vector<std::array<std::uint32_t, 2>> triangles;
};

/// On CAD, where one surface ends. On a mesh, where triangles meet at a sharper angle than the facets of a circle do.
std::vector<EdgeChain> edgeChainsOf(const Surface& surface, const Progress& progress = {});

} // namespace partscope
