#pragma once

#include "compare/deviation/local_deviation.h"

namespace partscope {

/// A line from `point` to `point + magnification * distance * normal` shows the deviation at a place on a section.
struct Whisker {
    /// On the nominal and in the plane, in the world.
    glm::dvec3 point{0};
    /// The surface's outward normal, laid into the plane. Of unit length.
    glm::dvec3 normal{0};
    /// Square to the surface, like every deviation. None where the scan missed the place.
    std::optional<double> distance;
};

/// For each of the nominal's outlines in `plane`, whiskers in order along it, about `spacing` apart.
std::vector<std::vector<Whisker>> whiskersOf(const LocalDeviation& local, const Plane& plane, double spacing,
                                             const Progress& progress = {});

} // namespace partscope
