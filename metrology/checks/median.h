#pragma once

#include "metrology/checks/evaluation.h"

namespace partscope {

/// What a zone of position or orientation must hold of one member: its axis, its centre, its median plane, or a flat
/// face.
struct Median {
    enum class Zone { Cylinder, Sphere, Slab };

    Zone zone = Zone::Cylinder;
    /// The zone's, on the nominal.
    glm::dvec3 centre{0};
    glm::dvec3 direction{0};
    /// On the actual.
    std::vector<glm::dvec3> points;
    std::vector<const ActualFace*> faces;
    double bonus = 0;
};

/// ASME holds the straight axis or the flat centre plane of a feature of size. ISO, and any check of a median's form,
/// hold the midpoints as they come.
enum class Derived { Perfect, Extracted };

Median medianOf(std::span<const NominalPlace> places, Derived derived, Evaluation& evaluation);

/// Adds a member for each of the medians, which share the frame's open freedoms.
void addZonesAround(std::span<const Median> medians, const DatumFrame& frame, Evaluation& evaluation);

} // namespace partscope
