#pragma once

#include "geometry/mesh.h"

namespace partscope {

/// Where a painted surface has no value.
inline constexpr Colour noValueColour{176, 178, 182, 255};

/// Bands of colour for a figure. They differ in lightness, or as blue from orange, so colour blindness loses nothing.
struct ColourScale {
    /// Rising.
    std::vector<double> limits;
    /// One more than the limits: `colours[i]` is for values from `limits[i - 1]` up to just under `limits[i]`.
    std::vector<Colour> colours;

    [[nodiscard]] Colour colourOf(double value) const;

    bool operator==(const ColourScale&) const = default;
};

/// The first of 1, 2, 5, 10, 20… that is not below `value`.
double roundAbove(double value);

/// A warning colour under `least`, then light to dark up to about `usualMost`.
ColourScale thicknessScale(double least, double usualMost);

/// For the angle by which a face leans over, from 0° for a wall to 90° for a ceiling.
ColourScale overhangScale(double steepest);

/// For the angle by which a face is turned towards the pull.
ColourScale draftScale(double least);

/// Pale within ±`tolerance`; outside, darkening blue below and red above, out to about `furthest`.
/// Its steps are round in a unit that is `perUnit` millimetres long.
ColourScale deviationScale(double tolerance, double furthest, double perUnit = 1);

} // namespace partscope
