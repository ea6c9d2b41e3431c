#pragma once

#include "geometry/lod/clusters.h"

namespace partscope {

struct Simplified {
    std::vector<Facet> facets;
    /// About how far the surface has moved.
    float error = 0;
};

/// About `fraction` of the facets, on the same vertices. With `keepRim` their open edges stay exactly as they are;
/// without it, a surface that resists is thinned by clustering its vertices. Nothing if little could be removed.
std::optional<Simplified> simplify(const Mesh& mesh, std::span<const Facet> facets, double fraction, bool keepRim);

} // namespace partscope
