#pragma once

#include "features/anchor.h"
#include "geometry/query/closest.h"

namespace partscope {

/// What a click on a part takes, in the world. A figure that does not apply is empty.
struct Feature {
    using Kind = FeatureKind;

    Kind kind = Kind::Point;
    std::optional<glm::dvec3> centre;
    std::optional<glm::dvec3> direction;
    std::optional<double> diameter;
    std::optional<double> length;
    std::optional<double> area;
    /// How far the points lie from the shape, if it was fitted.
    std::optional<double> rms;
    /// What it consists of; steps and points repeat a corner. A huge face has none to show, and a scan's are a sample.
    std::vector<Corners> pieces;

    /// On the feature, where it was picked.
    glm::dvec3 point{0};
    /// The diagonal of its box.
    double size = 0;
    /// How far off its points can be through a file's rounding; zero where it is exact.
    double rounding = 0;
    /// How far an arc or a cylinder goes round, in degrees.
    std::optional<double> sweep;
    /// Between opposite sides of a cone, in degrees.
    std::optional<double> coneAngle;
    /// Whether the material lies outside a curved face, as around a hole.
    bool concave = false;
    /// Whether it was fitted to points with noise on them.
    bool scanned = false;
    /// Whether these could only be taken from the facets of something curved.
    bool areaIsApproximate = false;
    bool lengthIsApproximate = false;

    /// The endless surface that a face lies on, if that is known.
    std::optional<CadFace> surface;
    /// An edge's curve; or a face's rim, with the face on its left seen from outside.
    std::vector<CadEdge> outline;
    /// Of the points that it was fitted to, all that can bound a tolerance zone. None where the shape is exact.
    std::vector<glm::dvec3> outermost;
};

/// The angle, in radians, within which the feature's direction is known, or on a scan is likely to have been made.
double slackOf(const Feature& feature);

Feature pointFeature(const glm::dvec3& point);

/// A line or an arc.
Feature curveFeature(const CadEdge& curve);

/// The feature after `transform`. What is stretched out of round becomes a `Surface` that keeps only its centre.
Feature placedFeature(Feature feature, const glm::dmat4& transform);

} // namespace partscope
