#pragma once

#include "geometry/boolean/cells.h"
#include "geometry/mesh.h"
#include "geometry/progress.h"

namespace partscope {

/// A triangle of a mesh, or a piece of it.
struct Patch {
    Cell corners;
    std::uint32_t source = 0;
};

/// Adds the patches to the triangles of `mesh` that are `kept` whole. Corners within `tolerance` become one, and one
/// that lies on another's side divides that, so a surface without gaps comes out closed. Of the looks, materials and
/// colours are kept.
Mesh stitched(const Mesh& mesh, const std::vector<std::uint32_t>& kept, const std::vector<Patch>& patches,
              double tolerance, const Progress& progress);

} // namespace partscope
