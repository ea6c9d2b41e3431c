#pragma once

#include "geometry/placed_body.h"

namespace partscope {

/// Gives every triangle a value: the degrees by which it faces along a direction, from -90 to 90.
struct Slope {
    /// Of unit length.
    glm::dvec3 direction{0, 0, 1};
    /// What lies this far along the direction, or further, gets no value: the build plate.
    std::optional<double> floor;

    [[nodiscard]] double angleOf(const glm::dvec3& normal) const;

    bool operator==(const Slope&) const = default;
};

/// How far faces lean over when the parts are built along `up`, on a plate under their lowest point.
Slope overhangSlope(std::span<const PlacedBody> parts, const glm::dvec3& up);

/// Of the triangles whose value is from `least` up to just under `most`. They must face outward.
double areaWithSlope(std::span<const PlacedBody> parts, const Slope& slope, double least, double most,
                     const Progress& progress = {});

/// In the world, of either sign; from the exact surface if there is one.
glm::dvec3 normalAt(const PlacedBody& part, std::uint32_t triangle, const glm::dvec3& point);

} // namespace partscope
