#pragma once

#include "metrology/measure/least_distance.h"

namespace partscope {

/// docs/figures.md says what the distance between each two kinds of feature is. This is it, where it is taken from
/// centres, axes and endless planes; for other features it is `leastGapBetween`.
std::optional<Ends> squareDistanceBetween(const Feature& a, const Feature& b);

struct Opening {
    double degrees = 0;
    /// An end, the corner and an end, if two planes or two lines make a corner.
    std::optional<std::array<glm::dvec3, 3>> arms;
};

/// Where there is a corner, the angle that opens from it towards the picked points. Otherwise 0 to 90 degrees. None
/// unless both have a direction.
std::optional<Opening> openingBetween(const Feature& a, const Feature& b);

struct Orientation {
    /// Else they are square to each other.
    bool parallel = false;
    double zone = 0;
};

/// The width of the narrowest zone, parallel or square to the datum, that holds a plane or an axis. None unless that
/// is within two degrees of being so. A plane needs all its pieces and its outline.
std::optional<Orientation> orientationOf(const Feature& feature, const Feature& datum);

/// Whether `orientationOf` gives one.
bool isOriented(const Feature& feature, const Feature& datum);

} // namespace partscope
