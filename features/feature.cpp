#include "features/feature.h"

#include "geometry/curve.h"
#include "geometry/extent.h"
#include "geometry/vectors.h"

#include <algorithm>

namespace partscope {
namespace {

/// How an affine map treats what is round about an axis.
struct AxialStretch {
    AxialStretch(const glm::dmat3& linear, const glm::dvec3& axis) {
        const glm::dmat3 frame = linear * frameAbout(axis);
        normal = glm::normalize(glm::transpose(glm::inverse(linear)) * axis);
        across = glm::length(frame[0]);
        along = glm::length(frame[2]);
        area = glm::length(glm::cross(frame[0], frame[1]));
        keepsCircles = std::abs(glm::length(frame[1]) - across) < 1e-9 * across &&
                       std::abs(glm::dot(frame[0], frame[1])) < 1e-9 * area;
        keepsAxis = keepsCircles && glm::length(squareTo(normal, frame[2])) < 1e-9 * along;
    }

    glm::dvec3 normal;
    double across;
    double along;
    double area;
    bool keepsCircles;
    bool keepsAxis;
};

void multiply(std::optional<double>& value, double factor) {
    value = value ? std::optional(*value * factor) : std::nullopt;
}

void addPlaced(std::vector<CadEdge>& outline, const CadEdge& curve, const glm::dmat4& transform) {
    const auto placed = [&](const glm::dvec3& point) { return glm::dvec3(transform * glm::dvec4(point, 1)); };
    const glm::dmat3 linear(transform);
    const bool mirrors = glm::determinant(linear) < 0;
    const auto add = [&](const CadEdge& each) { outline.push_back(mirrors ? reversedCurve(each) : each); };
    const bool round = curve.kind == CadEdge::Kind::Circle;
    if (round) {
        if (const AxialStretch stretch(linear, curve.direction); stretch.keepsCircles) {
            add(arcAbout(placed(curve.centre), mirrors ? -stretch.normal : stretch.normal,
                         curve.radius * stretch.across, placed(curve.start), placed(curve.end)));
            return;
        }
    }
    const std::vector<glm::dvec3> points = pointsAlong(curve);
    for (std::size_t i = 1; i < points.size(); ++i) {
        CadEdge chord = lineBetween(placed(points[i - 1]), placed(points[i]));
        chord.kind = round ? CadEdge::Kind::Freeform : curve.kind;
        add(chord);
    }
}

void placePoints(Feature& feature, const glm::dmat4& transform) {
    const auto place = [&](glm::dvec3& point) { point = transform * glm::dvec4(point, 1); };
    for (Corners& piece : feature.pieces) {
        std::ranges::for_each(piece, place);
    }
    std::ranges::for_each(feature.outermost, place);
    place(feature.point);
    if (feature.centre) {
        place(*feature.centre);
    }
    if (feature.surface) {
        place(feature.surface->point);
    }
    for (const CadEdge& curve : std::exchange(feature.outline, {})) {
        addPlaced(feature.outline, curve, transform);
    }
}

/// None unless the pieces are a whole face.
std::optional<double> facetAreaOf(const Feature& feature) {
    double area = 0;
    for (const Corners& piece : feature.pieces) {
        area += areaOf(piece);
    }
    return feature.area && area > 0 ? std::optional(area) : std::nullopt;
}

} // namespace

double slackOf(const Feature& feature) {
    if (feature.scanned) {
        return glm::radians(1.0);
    }
    const double doubt = 4 * feature.rms.value_or(0) + 2 * feature.rounding;
    return doubt > 0 ? 1e-5 + doubt / feature.size : 1e-7;
}

Feature pointFeature(const glm::dvec3& point) {
    return {.centre = point, .pieces = {{point, point, point}}, .point = point};
}

Feature curveFeature(const CadEdge& curve) {
    Feature feature{.kind = FeatureKind::Line,
                    .centre = (curve.start + curve.end) / 2.0,
                    .direction = curve.direction,
                    .length = curve.length,
                    .point = curve.start,
                    .outline = {curve}};
    const std::vector<glm::dvec3> points = pointsAlong(curve);
    Box box{curve.start, curve.start};
    for (std::size_t i = 1; i < points.size(); ++i) {
        feature.pieces.push_back({points[i - 1], points[i - 1], points[i]});
        box.add(points[i]);
    }
    feature.size = box.diagonal();
    if (curve.kind == CadEdge::Kind::Circle) {
        feature.kind = FeatureKind::Circle;
        feature.centre = curve.centre;
        feature.diameter = 2 * curve.radius;
        feature.sweep = glm::degrees(radiansOf(curve));
    }
    return feature;
}

Feature placedFeature(Feature feature, const glm::dmat4& transform) {
    placePoints(feature, transform);
    const glm::dmat3 linear(transform);
    const bool uniform = uniformScale(linear).has_value();
    const FeatureKind kind = feature.kind;
    const bool torus = feature.surface && feature.surface->kind == CadFace::Kind::Torus;
    const AxialStretch stretch(linear,
                               torus ? feature.surface->direction : feature.direction.value_or(glm::dvec3(0, 0, 1)));
    feature.size *= std::max(stretch.across, stretch.along);
    feature.rounding *= std::max(stretch.across, stretch.along);
    if (!uniform && kind != FeatureKind::Point && kind != FeatureKind::Line && kind != FeatureKind::Plane &&
        !(kind == FeatureKind::Circle && stretch.keepsCircles) &&
        !(kind == FeatureKind::Cylinder && stretch.keepsAxis)) {
        const std::optional<double> area = facetAreaOf(feature);
        return {.kind = FeatureKind::Surface,
                .centre = feature.centre,
                .area = area,
                .pieces = std::move(feature.pieces),
                .point = feature.point,
                .size = feature.size,
                .areaIsApproximate = true};
    }
    const glm::dvec3 direction =
        kind == FeatureKind::Line ? glm::normalize(linear * *feature.direction) : stretch.normal;
    if (feature.direction) {
        // A plane's normal points out of the material; the others have no such sense.
        feature.direction = kind == FeatureKind::Plane ? direction + 0.0 : canonical(direction);
    }
    multiply(feature.diameter, stretch.across);
    multiply(feature.length, kind == FeatureKind::Circle ? stretch.across : stretch.along);
    multiply(feature.area, kind == FeatureKind::Cylinder ? stretch.across * stretch.along : stretch.area);
    multiply(feature.rms,
             kind == FeatureKind::Plane ? std::abs(glm::determinant(linear)) / stretch.area : stretch.across);
    if (feature.surface) {
        feature.surface->direction = direction;
        feature.surface->radius *= stretch.across;
        feature.surface->tubeRadius *= stretch.across;
    }
    return feature;
}

} // namespace partscope
