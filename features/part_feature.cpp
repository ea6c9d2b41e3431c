#include "features/part_feature.h"

#include "geometry/sampling.h"
#include "geometry/vectors.h"

#include <algorithm>
#include <numbers>

namespace partscope {
namespace {

/// Just over that of ten facets to a circle.
constexpr double widestFacetDegrees = 37;

/// Points that follow each other lie near each other, so no zone touches any but the highest and lowest of a few.
std::vector<glm::dvec3> outermostOf(const Primitive& shape, PointSpan points) {
    const Runs groups{points.size(), 1000};
    if (points.size() <= 2 * groups.runs) {
        return {points.begin(), points.end()};
    }
    std::vector<glm::dvec3> outermost;
    for (std::size_t group = 0; group < groups.runs; ++group) {
        const auto [low, high] = std::ranges::minmax(
            groups.of(points, group), {}, [&](const glm::dvec3& point) { return offsetFrom(shape, point).distance; });
        outermost.insert(outermost.end(), {low, high});
    }
    return outermost;
}

} // namespace

double sweepOf(const Primitive& shape, PointSpan points) {
    const glm::dmat3 frame = frameAbout(shape.direction);
    std::vector<double> angles;
    for (const glm::dvec3& point : points) {
        const glm::dvec3 at = (point - shape.point) * frame;
        angles.push_back(glm::degrees(std::atan2(at.y, at.x)));
    }
    std::ranges::sort(angles);
    double gap = angles.front() + 360 - angles.back();
    for (std::size_t i = 1; i < angles.size(); ++i) {
        gap = std::max(gap, angles[i] - angles[i - 1]);
    }
    return gap < widestFacetDegrees ? 360 : 360 - gap;
}

FeatureKind featureKindOf(Primitive::Kind kind) {
    switch (kind) {
    case Primitive::Kind::Plane:
        return FeatureKind::Plane;
    case Primitive::Kind::Circle:
        return FeatureKind::Circle;
    case Primitive::Kind::Sphere:
        return FeatureKind::Sphere;
    case Primitive::Kind::Cylinder:
        return FeatureKind::Cylinder;
    default:
        return FeatureKind::Cone;
    }
}

PartFeature partFeatureOf(Feature feature) {
    const glm::dvec3 centre = *feature.centre;
    return {.feature = std::move(feature), .middle = centre};
}

PartFeature fittedFeature(const Primitive& shape, PointSpan points) {
    Feature feature{.kind = featureKindOf(shape.kind),
                    .centre = shape.point,
                    .direction = shape.direction,
                    .rms = rmsOf(shape, points),
                    .surface = surfaceOf(shape),
                    .outermost = outermostOf(shape, points)};
    Box box;
    std::ranges::for_each(points, [&](const glm::dvec3& point) { box.add(point); });
    feature.size = box.diagonal();
    if (feature.kind == FeatureKind::Cylinder || feature.kind == FeatureKind::Cone) {
        const auto along = [&](const glm::dvec3& point) { return glm::dot(point - shape.point, shape.direction); };
        const auto [low, high] = std::ranges::minmax(points, {}, along);
        feature.centre = shape.point + shape.direction * (along(low) + along(high)) / 2.0;
        feature.length = along(high) - along(low);
        feature.sweep = sweepOf(shape, points);
    }
    if (feature.kind == FeatureKind::Cylinder || feature.kind == FeatureKind::Sphere) {
        feature.diameter = 2 * shape.radius;
    }
    if (feature.kind == FeatureKind::Cone) {
        feature.coneAngle = glm::degrees(2 * shape.halfAngle);
    }
    if (feature.kind == FeatureKind::Sphere) {
        feature.direction.reset();
    }
    return partFeatureOf(std::move(feature));
}

PartFeature scannedFeature(const Primitive& shape, PointSpan points) {
    PartFeature found = fittedFeature(shape, points);
    Feature& feature = found.feature;
    feature.scanned = true;
    // Points stop short of a face's ends.
    feature.lengthIsApproximate = true;
    if (feature.kind == FeatureKind::Plane) {
        feature.direction = feature.surface->direction = canonical(shape.direction);
        found.middle = shape.point + squareTo(shape.direction, meanOf(points) - shape.point);
        feature.centre = found.middle;
    }
    for (const glm::dvec3& point : evenSampleOf(points, mostShown)) {
        feature.pieces.push_back({point, point, point});
    }
    return found;
}

glm::dvec3 outwardAt(const PartFeature& found, const glm::dvec3& point) {
    const Feature& feature = found.feature;
    if (found.radial == 0) {
        return found.outward;
    }
    return feature.surface
               ? found.radial * offsetFrom(*feature.surface, point).gradient
               : found.outward + found.radial * directionOf(squareTo(*feature.direction, point - found.middle));
}

Anchor anchorOf(const PickedFeature& picked) {
    const PartFeature& found = *picked.found;
    const Feature& feature = found.feature;
    return {.kind = feature.kind,
            .point = picked.point,
            .centre = found.middle,
            .direction = feature.direction.value_or(glm::dvec3(0)),
            .size = feature.size,
            .cut = found.cut,
            .brushed = found.brushed,
            .diameter = feature.diameter.value_or(0),
            .length = feature.length.value_or(0),
            .outward = outwardAt(found, picked.point),
            .walled = found.walled,
            .room = found.room};
}

} // namespace partscope
