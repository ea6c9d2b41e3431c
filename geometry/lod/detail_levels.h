#pragma once

#include "geometry/lod/clusters.h"

namespace partscope {

enum class Levels { TrueSurfaceOnly, All };

/// The surface of a mesh as clusters, at every level of detail if asked.
///
/// After Cignoni and others, "Batched Multi Triangulation" (2005): neighbouring clusters are grouped, simplified with
/// their rim fixed, and split again. Each level groups differently, so no rim stays fixed for long.
Detail surfaceDetail(const Mesh& mesh, const Topology& topology, const Smoothing& smoothing, const Bvh& index,
                     Levels levels, const Progress& progress = {});

} // namespace partscope
