#pragma once

#include "geometry/smoothing.h"

namespace partscope {

/// Pairs of positions relative to the mesh's origin.
struct FeatureEdges {
    std::vector<glm::vec3> sharp;
    std::vector<glm::vec3> tangent;
};

/// The lines that outline a part: a CAD shape's true edges, or else the mesh's rims and creases.
FeatureEdges featureEdges(const Mesh& mesh, const Topology& topology, const Smoothing& smoothing,
                          const Progress& progress = {});

} // namespace partscope
