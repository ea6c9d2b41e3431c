#pragma once

#include "scene/scene.h"

namespace partscope {

/// The size of a set of placed parts, in millimetres.
struct Figures {
    std::size_t parts = 0;
    std::size_t solids = 0;
    std::size_t triangles = 0;
    std::size_t points = 0;
    Box bounds;
    /// None for clouds alone.
    std::optional<double> area;
    /// The sum over the parts; none unless each is closed.
    std::optional<double> volume;
    /// Why there is no volume, and where in the world to look.
    Defect defect = Defect::None;
    std::optional<glm::dvec3> defectAt;
    /// Set where a placement leaves only the tessellation of a CAD part to go by.
    bool boundsAreApproximate = false;
    bool areaIsApproximate = false;
};

Figures figuresOf(std::span<const Instance* const> instances, const Progress& progress = {});

/// Says how much reference geometry `Scene::countedInstances` leaves out, if any.
Diagnostics referenceLeftOut(const Scene& scene, const Selection& selection = {});

/// `Figures::bounds` alone.
Box tightBounds(std::span<const Instance* const> instances);

} // namespace partscope
