#pragma once

#include "geometry/query/ray_cast.h"
#include "scene/cutaway.h"

namespace partscope {

struct SceneHit : Hit {
    const Instance* instance = nullptr;
    /// Set on a section's cap, where there is no element.
    std::optional<Plane> cut;
};

/// The nearest visible surface or cap on the beam's ray, or cloud point within it, that is not cut away.
/// With a `model`, only that is tried, even if all of it is hidden.
std::optional<SceneHit> firstHit(const Scene& scene, Beam beam, std::span<const PartCap> caps = {}, int model = 0);

} // namespace partscope
