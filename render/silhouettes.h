#pragma once

#include "render/detail_choice.h"

namespace partscope {

/// Adds the lines where a cluster of triangles turns away from the eye, as edges in the camera's frame. They follow the
/// vertices' normals (Hertzmann and Zorin, 2000), so they are smooth, and a flat face has none.
void appendSilhouettes(std::vector<DrawnVertex>& edges, const Cluster& cluster, const SeenInstance& seen,
                       bool isPerspective);

} // namespace partscope
