#pragma once

#include "io/import/assimp/materials.h"

#include <span>

struct aiMesh;

namespace partscope {

/// What some of Assimp's meshes make together.
struct JoinedMeshes {
    /// Has no positions if there are no polygons.
    Mesh surface;
    /// Has no positions if there are no points.
    Mesh cloud;
    /// The materials of `surface` that show an image; `ImageUse::mesh` is left to the caller.
    std::vector<ImageUse> imageUses;
    std::size_t skippedLines = 0;
};

/// Throws a `FileError` if an index is out of range.
JoinedMeshes joinMeshes(std::span<const aiMesh* const> pieces, const Finishes& finishes);

} // namespace partscope
