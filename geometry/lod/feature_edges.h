#pragma once

#include "geometry/smoothing.h"

namespace partscope {

/// The lines that outline a part, as pairs of positions relative to the mesh's origin: a CAD shape's true edges, or
/// else the mesh's rims and creases.
std::vector<glm::vec3> featureEdges(const Mesh& mesh, const Topology& topology, const Smoothing& smoothing,
                                    const Progress& progress = {});

} // namespace partscope
