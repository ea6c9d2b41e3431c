#pragma once

#include "geometry/body.h"
#include "geometry/extent.h"

namespace partscope {

/// What an inspection is given: a part, and the transform from its frame to the world's.
struct PlacedBody {
    const Body* body = nullptr;
    glm::dmat4 transform{1};

    /// From a position relative to the mesh's origin.
    [[nodiscard]] glm::dvec3 inWorld(const glm::dvec3& position) const {
        return transform * glm::dvec4(body->mesh.origin + position, 1);
    }

    [[nodiscard]] Corners cornersInWorld(const Triangle& triangle) const {
        const auto [a, b, c] = body->mesh.cornersOf(triangle);
        return {inWorld(a), inWorld(b), inWorld(c)};
    }

    [[nodiscard]] PlacedBody material(const Progress& progress = {}) const {
        return {&body->material(progress), transform};
    }

    /// How far apart two of its points can be in the world through rounding alone.
    [[nodiscard]] double rounding() const { return roundingOf(*body) * largestScale(glm::dmat3(transform)); }
};

} // namespace partscope
