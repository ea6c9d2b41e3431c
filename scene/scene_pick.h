#pragma once

#include "geometry/ray_cast.h"
#include "scene/scene.h"

namespace partscope {

struct SceneHit : Hit {
    const Instance* instance = nullptr;
};

/// The nearest visible surface on the beam's ray, or cloud point within it.
std::optional<SceneHit> firstHit(const Scene& scene, Beam beam);

} // namespace partscope
