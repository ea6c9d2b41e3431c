#pragma once

#include "analysis/section/cap.h"
#include "scene/scene.h"

namespace partscope {

/// What one of the document's section planes leaves open of one part.
struct PartCap {
    /// Into `Scene::instances` and `Document::sections`.
    std::size_t instance = 0;
    int section = 0;
    Cap cap;
};

/// For every visible part that a section cuts, the largest part first. A cap takes no notice of the other planes.
std::vector<PartCap> capsOf(const Scene& scene, const Progress& progress = {});

} // namespace partscope
