#pragma once

#include "geometry/placed_body.h"

namespace partscope {

/// At unit density, in the world.
struct MassProperties {
    double volume = 0;
    glm::dvec3 centroid{0};
    /// About the centroid, along the world's axes, in mm⁵. The products of inertia have their minus sign.
    glm::dmat3 inertia{0};
    /// Rising, and the axis of each.
    glm::dvec3 principalMoments{0};
    glm::dmat3 principalAxes{1};
    /// Set for CAD with curved faces, whose inertia is good to about four digits.
    bool inertiaIsApproximate = false;
    double meanDensity = 1;
};

/// None unless there are parts and all are closed. Where parts overlap, each counts. With a density for each, the
/// centroid is that of the mass, and the inertia is at a mean density of one.
std::optional<MassProperties> massPropertiesOf(std::span<const PlacedBody> parts, const Progress& progress = {},
                                               std::span<const double> densities = {});

} // namespace partscope
