#pragma once

#include "inspect/anchor.h"
#include "inspect/closest.h"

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
    /// What it consists of; steps and points repeat a corner.
    std::vector<Corners> pieces;
};

/// The corner or edge within 0.07% of the part's size from the place nearest to `point`, or else the face there.
Feature featureAt(std::span<const PlacedBody> parts, const glm::dvec3& point, const Progress& progress = {});

} // namespace partscope
