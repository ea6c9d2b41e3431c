#pragma once

#include "geometry/placed_body.h"

namespace partscope {

struct Hole {
    /// The middle of its axis.
    glm::dvec3 centre{0};
    /// Into the material for a blind hole.
    glm::dvec3 direction{0, 0, 1};
    double diameter = 0;
    /// Of its cylindrical wall, without a countersink or a drill's point.
    double depth = 0;
    /// Whether neither end has a floor. A counterbore has one.
    bool through = false;
    /// Which of the parts it is in.
    std::size_t part = 0;
    /// Whether it is blind, and a narrower hole goes on from the middle of its floor.
    bool counterbore = false;
};

/// The concave cylinders that go more than three quarters of the way round or are closed by a roof or a flat, by
/// diameter and then position. A part that is stretched unevenly has none.
std::vector<Hole> holesOf(std::span<const PlacedBody> parts, const Progress& progress = {});

} // namespace partscope
