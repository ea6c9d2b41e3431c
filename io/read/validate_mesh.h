#pragma once

#include "geometry/mesh.h"
#include "geometry/progress.h"

namespace partscope {

/// What was left out of a mesh because a coordinate was not a usable number.
struct Dropped {
    std::size_t triangles = 0;
    std::size_t points = 0;
};

/// Makes `mesh` keep the rules of `Mesh`, or throws a `FileError`. Vertices that no triangle uses go, as do normals and
/// textures that would mislead. The mesh may end up without positions.
Dropped validateMesh(Mesh& mesh, const Progress& progress);

} // namespace partscope
