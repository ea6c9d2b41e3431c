#pragma once

#include "geometry/placed_body.h"

namespace partscope {

glm::dvec3 closestOnSegment(const glm::dvec3& from, const glm::dvec3& to, const glm::dvec3& point);
glm::dvec3 closestOnTriangle(const Corners& corners, const glm::dvec3& point);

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
