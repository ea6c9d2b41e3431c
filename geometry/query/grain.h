#pragma once

#include "geometry/query/bvh.h"

namespace partscope {

/// The axes along which the mesh's long thin triangles lie, if boxes around them are far tighter there than along the
/// mesh's own. `position * grain` is in those axes.
std::optional<glm::dmat3> grainOf(const Mesh& mesh);

inline Corners turnedTo(const glm::dmat3& grain, const Corners& corners) {
    return {corners[0] * grain, corners[1] * grain, corners[2] * grain};
}

/// Of the triangles, in those axes.
Bvh bvhAlong(const glm::dmat3& grain, const Mesh& mesh, const Progress& progress, std::size_t leafSize);

} // namespace partscope
