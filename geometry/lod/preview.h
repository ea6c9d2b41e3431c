#pragma once

#include "geometry/mesh.h"
#include "geometry/progress.h"

namespace partscope {

/// A likeness of a large mesh or cloud, made in one pass over unwelded triangles: something to show and to move around
/// while the real thing is prepared. Vertices merge on a grid of `cells` along the longest side of `bounds`
/// (Rossignac and Borrel, 1993); a cloud is sampled.
Mesh previewOf(const Mesh& mesh, const Box& bounds, int cells, const Progress& progress = {});

} // namespace partscope
