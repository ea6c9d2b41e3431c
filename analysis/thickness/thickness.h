#pragma once

#include "geometry/placed_body.h"

namespace partscope {

struct Wall {
    double thickness = 0;
    /// On one of its two sides, in the world.
    glm::dvec3 at{0};
};

struct Thickness {
    /// None if no two faces lie opposite each other, as on a tetrahedron.
    std::optional<Wall> thinnest;
    /// Of the surface whose wall is thinner than the limit. Both sides of a wall count.
    double thinArea = 0;
    bool tooThin = false;
    /// Set if a CAD part had to be measured on its triangles.
    bool approximate = false;
};

/// The walls of closed parts, measured straight inward from their surfaces; docs/figures.md has the definition.
/// Where a CAD part's faces are planes, cylinders, cones, spheres or tori, they are used instead of the triangles.
Thickness thicknessOf(std::span<const PlacedBody> parts, double limit, const Progress& progress = {});

} // namespace partscope
