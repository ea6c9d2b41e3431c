#pragma once

#include "compare/deviation/face_points.h"
#include "metrology/design.h"
#include "metrology/measurement.h"

#include <map>

namespace partscope {

/// What the actual has of one face of the nominal.
struct ActualFace : FacePoints {
    /// Whether the distance limit may hide a fault on it.
    bool masked = false;
    /// Whether the points are the corners of a coarse mesh.
    bool corners = false;
    std::optional<Primitive> shape;
};

/// Gathers and fits the points of each face once. Its arguments must outlive it. Its functions throw `Refusal`
/// where the points are too few or too close together.
class ActualFaces {
public:
    ActualFaces(const Design& design, const Measurement& measured, Progress progress);

    const ActualFace& pointsOn(const PartFace& face, const Part& part) { return entryFor(face, part); }
    /// With its shape. The face must be a plane, cylinder, cone or sphere.
    const ActualFace& fitted(const PartFace& face, const Part& part);

private:
    ActualFace& entryFor(const PartFace& face, const Part& part);

    const Design& design_;
    const Measurement& measured_;
    Progress progress_;

    /// By their first triangles.
    std::map<NominalTriangle, ActualFace> faces_;
};

/// A short arc says little about its radius and centre, so this throws `Refusal` for one.
void requireEnoughOfTheWayRound(const Feature& nominal, PointSpan points);

} // namespace partscope
