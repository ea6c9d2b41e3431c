#pragma once

#include "camera/camera.h"

namespace partscope {

struct Disc {
    glm::dvec3 centre{0};
    double radius = 0;
};

/// The part of the ground plane, through the origin and square to the up axis, that shows a grid.
struct Ground {
    Axis upAxis = Axis::Z;
    /// The grid fades out towards the rim of both: one under the model, one around what the camera looks at.
    Disc underModel;
    Disc inView;
    /// Between the finest lines; a power of ten, in millimetres.
    double spacing = 1;
    /// From 1 down to 0 as the finest lines get too close to show.
    double finestStrength = 1;
    /// From 1 down to 0 as the ground is seen edge on, or lies far from the model.
    double strength = 1;

    [[nodiscard]] bool isDrawnAt(const glm::dvec3& point) const;
    [[nodiscard]] Box bounds() const;
};

Ground groundFor(const Camera& camera, const Box& model);

/// The t at which `ray` crosses the ground plane, whatever the ray's own limits.
std::optional<double> groundCrossing(const Ray& ray, Axis upAxis);

} // namespace partscope
