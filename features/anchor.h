#pragma once

#include "geometry/plane.h"

#include <optional>
#include <vector>

namespace partscope {

enum class FeatureKind { Point, Line, Circle, Plane, Cylinder, Cone, Sphere, Surface };

/// A ball of the part that the user has painted.
struct Dab {
    glm::dvec3 centre{0};
    double radius = 0;

    bool operator==(const Dab&) const = default;
};

/// Where a feature was picked, in its part's frame, with enough to know it again when the file has changed.
struct Anchor {
    /// `Middle` is a line's midpoint or the centre of something round. `Spot` is just `point`, on whatever surface.
    enum class Takes { Whole, Middle, Spot };

    FeatureKind kind = FeatureKind::Point;
    Takes takes = Takes::Whole;
    /// On the feature, where it was clicked.
    glm::dvec3 point{0};
    /// The feature as it was then. Its size is the diagonal of its box.
    glm::dvec3 centre{0};
    glm::dvec3 direction{0};
    double size = 0;
    /// Set if the feature is a piece of this section's outline.
    std::optional<Plane> cut;
    /// If there are any, the feature is fitted to what they cover.
    std::vector<Dab> brushed;
    /// Zero where they do not apply.
    double diameter = 0;
    double length = 0;
    /// The way out of the material at `point`, if that is known.
    glm::dvec3 outward{0};
    /// The share of a face's rim, or of an edge or corner, that lies in an inside corner: 1 for a pocket's floor.
    double walled = 0;
    /// How far away the nearest other feature that looked the same was.
    std::optional<double> room;

    bool operator==(const Anchor&) const = default;
};

} // namespace partscope
