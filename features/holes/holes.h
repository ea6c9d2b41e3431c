#pragma once

#include "geometry/placed_body.h"

namespace partscope {

/// A cone that widens from the end of a hole.
struct Countersink {
    double diameter = 0;
    /// Between its sides, in degrees.
    double angle = 0;
    double depth = 0;
};

struct Groove {
    double diameter = 0;
    double width = 0;
};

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
    /// At the end against `direction`, and at the other.
    std::array<std::optional<Countersink>, 2> sinks;
    /// That of a drill's point, in degrees.
    std::optional<double> pointAngle;
    /// That of a modelled thread. The diameter is then the thread's smallest.
    std::optional<double> pitch;
    /// As the file's annotations name it.
    std::string thread;
    /// Among its part's holes: its own number, and that of the hole that goes on from a counterbore.
    int number = 0;
    int inner = -1;
    /// They count towards its depth, as do wider holes that cross it.
    std::vector<Groove> grooves;

    /// On its axis. `side` is 0 or 1, as in `sinks`.
    [[nodiscard]] glm::dvec3 end(int side) const { return centre + (side - 0.5) * depth * direction; }
    /// With its countersinks and its point.
    [[nodiscard]] Box bounds() const;
    /// Whether the point is in it or within `margin` of it, countersinks and point included.
    [[nodiscard]] bool holds(const glm::dvec3& point, double margin) const;
};

/// The concave cylinders that go more than three quarters of the way round or are closed by a roof or a flat, by
/// diameter and then position. A part that is stretched unevenly has none.
std::vector<Hole> holesOf(std::span<const PlacedBody> parts, const Progress& progress = {});

} // namespace partscope
