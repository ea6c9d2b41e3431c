#include "render/colour_scale.h"

#include "analysis/slope/slope_result.h"

#include <algorithm>
#include <cmath>

namespace partscope {
namespace {

constexpr Colour alarm{214, 56, 24};
constexpr Colour caution{253, 196, 70};

/// A wall that was drawn at exactly the limit meets it, in spite of rounding.
constexpr double lengthSlack = 1e-5;

} // namespace

double roundAbove(double value) {
    const double power = std::pow(10, std::floor(std::log10(value)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= value * (1 - 1e-9)) {
            return factor * power;
        }
    }
    return 10 * power;
}

Colour ColourScale::colourOf(double value) const {
    return std::isnan(value) ? noValueColour : colours[std::ranges::upper_bound(limits, value) - limits.begin()];
}

ColourScale thicknessScale(double least, double usualMost) {
    constexpr std::array<Colour, 8> ramp{{{240, 248, 190},
                                          {196, 232, 182},
                                          {134, 208, 188},
                                          {72, 184, 198},
                                          {36, 150, 196},
                                          {40, 108, 178},
                                          {48, 72, 160},
                                          {44, 44, 116}}};
    // Thin walls matter most, so the bands widen.
    ColourScale scale{{least * (1 - lengthSlack)}, {alarm}};
    double limit = least;
    while (scale.limits.size() < ramp.size() && (limit < usualMost || scale.limits.size() < 4)) {
        limit = roundAbove(1.3 * limit);
        scale.limits.push_back(limit * (1 - lengthSlack));
    }
    for (std::size_t i = 0; i < scale.limits.size(); ++i) {
        scale.colours.push_back(ramp[i * (ramp.size() - 1) / (scale.limits.size() - 1)]);
    }
    return scale;
}

ColourScale overhangScale(double steepest) {
    const double warning = std::max(steepest - 10, steepest / 2);
    return {{overhangLimitOf(warning), overhangLimitOf(steepest)}, {{140, 186, 232}, caution, alarm}};
}

ColourScale draftScale(double least) {
    const double limit = draftLimitOf(least);
    return {{-limit, limit}, {{150, 52, 20}, caution, {64, 132, 214}}};
}

ColourScale deviationScale(double tolerance, double furthest, double perUnit) {
    const double step = perUnit * roundAbove(std::max(furthest - tolerance, tolerance) / 3 / perUnit);
    const double second = (std::floor(tolerance / step + 0.5) + 1) * step;
    return {{-second - step, -second, -tolerance, tolerance, second, second + step},
            {{20, 48, 130}, {40, 104, 200}, {96, 170, 236}, {200, 234, 196}, {246, 152, 52}, alarm, {128, 12, 28}}};
}

} // namespace partscope
