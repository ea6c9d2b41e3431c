#pragma once

#include "metrology/actual/actual_face.h"
#include "metrology/actual/surface_intersection.h"
#include "metrology/actual/unmeasurable.h"
#include "metrology/design.h"

namespace partscope {

/// A feature of the nominal as the actual has it.
struct ActualFeature {
    /// Its `outermost` are all the points that bound its form. It has no area, and a length only as `Wanted::Extent`.
    Feature feature;

    /// Those that it is built from.
    std::vector<const ActualFace*> faces;
};

/// Builds features from the faces that are fitted to the scan. Its arguments must outlive it.
class ActualFeatures {
public:
    /// Each needs more of the faces around a feature than the last.
    enum class Wanted { Size, Place, Extent };

    ActualFeatures(const Design& design, const Measurement& measured, Progress progress);

    /// Each is gathered once. Throws `Refusal`.
    const ActualFace& faceOf(const PartFace& face, const Part& part);
    /// Throws `Refusal`.
    ActualFeature of(const PartAnchor& anchor, Wanted wanted);

    /// Where the actual has a place that lies on the nominal's feature. Throws `Refusal`.
    [[nodiscard]] glm::dvec3 placeOn(const Feature& actual, const glm::dvec3& place) const;

    /// At the nominal's surface nearest to a place. Throws `Refusal`.
    [[nodiscard]] NominalPoint deviationAt(const glm::dvec3& place) const;

private:
    std::vector<PartFace> facesThrough(PointSpan places, double reach, const Part& part);
    SurfaceIntersection intersectionOf(std::span<const PartFace> faces, const PartAnchor& anchor,
                                       ActualFeature& actual);
    ActualFeature faceOf(const PartAnchor& anchor, Wanted wanted);
    void findEnds(ActualFeature& actual, const PartFace& face, const Part& part);
    glm::dvec3 cornerAt(const glm::dvec3& corner, const PartAnchor& anchor, ActualFeature& actual);
    ActualFeature lineOf(const Feature& nominal, const PartAnchor& anchor, Wanted wanted);
    ActualFeature circleOf(const Feature& nominal, const PartAnchor& anchor, Wanted wanted);

    const Design& design_;
    const Measurement& measured_;
    Progress progress_;
    /// By their first triangles.
    std::map<NominalTriangle, ActualFace> faces_;
};

} // namespace partscope
