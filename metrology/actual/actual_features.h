#pragma once

#include "metrology/actual/actual_faces.h"
#include "metrology/actual/surface_intersection.h"
#include "metrology/actual/unmeasurable.h"

namespace partscope {

/// A feature of the nominal as the actual has it.
struct ActualFeature {
    /// Its `outermost` are all the points that bound its form. It has no area, and a length only as `Wanted::Extent`.
    Feature feature;
    std::size_t points = 0;
    /// As in `FacePoints`, of the face that gives its form.
    double covered = 1;
    double furthest = 0;
    /// Whether the distance limit may hide a fault on one of its faces.
    bool masked = false;
};

/// Builds features from the faces that are fitted to the scan. Its arguments must outlive it.
class ActualFeatures {
public:
    /// Each needs more of the faces around a feature than the last.
    enum class Wanted { Deviations, Size, Place, Extent };

    ActualFeatures(const Design& design, const Measurement& measured, Progress progress);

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
    ActualFaces faces_;
};

} // namespace partscope
