#pragma once

#include "geometry/placed_body.h"

namespace partscope {

glm::dvec3 closestOnSegment(const glm::dvec3& from, const glm::dvec3& to, const glm::dvec3& point);

struct Touch {
    glm::dvec3 point{0};
    /// Of the distance.
    double square = INFINITY;
    bool onSide = false;
};

/// The nearest place on a triangle. It gives up early, with an endless distance, beyond the root of `squaredReach`.
Touch touchOf(const Corners& corners, const glm::dvec3& point, double squaredReach = INFINITY);

inline glm::dvec3 closestOnTriangle(const Corners& corners, const glm::dvec3& point) {
    return touchOf(corners, point).point;
}

struct Nearest {
    const PlacedBody* part = nullptr;
    /// A triangle, or a cloud's point.
    std::uint32_t element = 0;
    /// In the world.
    glm::dvec3 point{0};
};

/// The place on the parts that is nearest to `point`. There must be a part.
Nearest nearestTo(std::span<const PlacedBody> parts, const glm::dvec3& point);

} // namespace partscope
