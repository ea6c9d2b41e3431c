#pragma once

#include "render/geometry_store.h"
#include "render/view_constants.h"

namespace partscope {

/// Leaves out the triangles that lie between the samples of a picture with four to a pixel. The picture stays the same,
/// and a software driver, which takes long to find that out, is spared most of a mesh that is finer than the screen.
class SampleSieve {
public:
    explicit SampleSieve(const DrawList& list) : list_(list), view_(constantsOf(list)) {}

    /// What is left of the draw's cluster, in `scratch`. None if few would go, or if it is no plain surface.
    std::optional<StoredCluster> sifted(const Draw& draw, Arena& scratch);

private:
    const DrawList& list_;
    ViewConstants view_;
    /// These two are for each vertex of the cluster.
    std::vector<glm::vec2> pixels_;
    std::vector<std::int32_t> numbers_;
    std::vector<std::uint16_t> indices_;
    std::vector<DrawnVertex> vertices_;
};

} // namespace partscope
