#pragma once

#include "features/feature.h"
#include "features/fit/fit.h"

namespace partscope {

/// The most pieces, or steps of a rim, that are handed out for showing a feature.
inline constexpr std::size_t mostShown = 8000;

/// A feature in its part's frame, with what tells it from the part's others.
struct PartFeature {
    /// A face's has no outline yet.
    Feature feature;
    /// A face's, sorted.
    std::vector<std::uint32_t> triangles;
    /// Pairs of points.
    std::vector<glm::dvec3> rim;
    /// Its centre, or else that of its box.
    glm::dvec3 middle{0};
    /// As in `Anchor`. Where the way out of the material turns with a circle, `outward` is its part along the axis, and
    /// `radial` its part away from the axis.
    glm::dvec3 outward{0};
    double radial = 0;
    double walled = 0;
    std::optional<double> room;
    std::optional<Plane> cut;
    std::vector<Dab> brushed;
};

/// A feature and a point on it.
struct PickedFeature {
    std::shared_ptr<const PartFeature> found;
    glm::dvec3 point{0};
};

FeatureKind featureKindOf(Primitive::Kind kind);

/// How far the points go round the shape's axis, in degrees: all but the widest gap, unless a facet can be that wide.
double sweepOf(const Primitive& shape, PointSpan points);

/// For a point, a line or an arc.
PartFeature partFeatureOf(Feature feature);

/// All that follows from a shape and the points that lie on it.
PartFeature fittedFeature(const Primitive& shape, PointSpan points);

/// The same, as a cloud of them.
PartFeature scannedFeature(const Primitive& shape, PointSpan points);

/// The way out of the material at a point of the feature; zero if that is not known.
glm::dvec3 outwardAt(const PartFeature& found, const glm::dvec3& point);

Anchor anchorOf(const PickedFeature& picked);

} // namespace partscope
