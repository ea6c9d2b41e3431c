#include "metrology/dimension.h"

#include "geometry/diagnostic.h"

#include <algorithm>
#include <cmath>

namespace partscope {
namespace {

/// A mesh's floats must not fail a part that was drawn on the limit, but must not blur a tight tolerance either.
double roundingAllowedFor(double nominal, double span) {
    constexpr double floatPrecision = 1e-6;
    // Vertices are rarely nearer to their origin than this, however small the feature.
    constexpr double leastCoordinate = 10;
    constexpr double shareOfSpan = 1e-3;
    constexpr double withoutSpan = 1e-4;
    return 1e-9 + std::min(floatPrecision * std::max(std::abs(nominal), leastCoordinate),
                           span > 0 ? shareOfSpan * span : withoutSpan);
}

} // namespace

std::optional<double> nominalOf(const Dimension& dimension) {
    const bool fromZero = isZone(dimension.quantity) || dimension.quantity == Quantity::Deviation;
    return fromZero ? dimension.nominal.value_or(0) : dimension.nominal;
}

Verdict verdictOf(const Dimension& dimension, std::optional<double> value) {
    const std::optional<double> nominal = nominalOf(dimension);
    if (!nominal || (!dimension.lower && !dimension.upper) || dimension.quantity == Quantity::Note) {
        return Verdict::None;
    }
    if (!value || !std::isfinite(*value)) {
        return Verdict::NotMeasured;
    }
    const double rounding =
        roundingAllowedFor(*nominal, std::abs(dimension.upper.value_or(0) - dimension.lower.value_or(0)));
    const double deviation = *value - *nominal;
    const bool within = deviation >= dimension.lower.value_or(-INFINITY) - rounding &&
                        deviation <= dimension.upper.value_or(INFINITY) + rounding;
    return within ? Verdict::Pass : Verdict::Fail;
}

Dimension withLimit(Dimension dimension, Limit limit, std::optional<double> value, std::optional<double> shown) {
    const bool wasBare = !dimension.upper && !dimension.lower;
    const bool zone = isZone(dimension.quantity);
    dimension.*limit = value;
    if (value && limit != &Dimension::nominal && !zone) {
        if (wasBare) {
            dimension.upper = std::abs(*value);
            dimension.lower = -*dimension.upper + 0.0;
        }
        dimension.nominal = dimension.nominal ? dimension.nominal : shown;
    }
    if (dimension.upper && *dimension.upper < dimension.lower.value_or(zone ? 0 : *dimension.upper)) {
        throw Refusal(Diagnostic("limits_cross", "The upper tolerance cannot be below the lower."));
    }
    return dimension;
}

} // namespace partscope
