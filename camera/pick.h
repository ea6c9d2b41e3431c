#pragma once

#include "camera/ground.h"

#include <functional>

namespace partscope {

/// What the camera needs to know of the scene.
struct Surroundings {
    /// Of the visible model.
    Box bounds;
    bool groundShown = true;
    /// The nearest visible surface on the beam's ray, or cloud point within it.
    std::function<std::optional<glm::dvec3>(const Beam&)> firstSurface;
};

struct Pick {
    enum class Kind { Surface, Ground, Space };

    glm::dvec3 point{0};
    Kind kind = Kind::Space;
};

/// The near and far planes for the model and, if it is shown, the ground.
DepthRange depthRangeOf(const Camera& camera, Box model, bool groundShown);

/// What a click at `pixel` can hit.
Beam pickBeam(const Camera& camera, ViewSize size, Pixel pixel, const Surroundings& surroundings);

/// The point under the cursor: on the model, else on the drawn ground, else level with the model's centre.
Pick pickAt(const Camera& camera, ViewSize size, Pixel pixel, const Surroundings& surroundings);

} // namespace partscope
