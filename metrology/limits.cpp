#include "metrology/limits.h"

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

std::optional<double> nominalOf(const Limits& limits) {
    const bool fromZero = isZone(limits.quantity) || limits.quantity == Quantity::Deviation;
    return fromZero ? limits.nominal.value_or(0) : limits.nominal;
}

Verdict verdictOf(const Limits& limits, std::optional<double> value) {
    const std::optional<double> nominal = nominalOf(limits);
    if (!nominal || !limits.any() || limits.quantity == Quantity::Note) {
        return Verdict::None;
    }
    if (!value || !std::isfinite(*value)) {
        return Verdict::NotMeasured;
    }
    const double rounding = roundingAllowedFor(*nominal, std::abs(limits.upper.value_or(0) - limits.lower.value_or(0)));
    const double deviation = *value - *nominal;
    const bool within = deviation >= limits.lower.value_or(-INFINITY) - rounding &&
                        deviation <= limits.upper.value_or(INFINITY) + rounding;
    return within ? Verdict::Pass : Verdict::Fail;
}

std::optional<double> shareUsedBy(double value, const Limits& limits) {
    const std::optional<double> nominal = nominalOf(limits);
    if (!nominal || !limits.any()) {
        return std::nullopt;
    }
    const double middle = limits.lower && limits.upper ? (*limits.lower + *limits.upper) / 2 : 0;
    const double deviation = value - *nominal - middle;
    const double room = (limits.upper && (deviation >= 0 || !limits.lower) ? *limits.upper : *limits.lower) - middle;
    return room == 0 ? std::nullopt : std::optional(std::max(0.0, deviation / room));
}

Limits withLimit(Limits limits, Limit limit, std::optional<double> value, std::optional<double> shown) {

    const bool zone = isZone(limits.quantity);
    limits.*limit = value;
    if (value && limit != &Limits::nominal && !zone) {

        limits.nominal = limits.nominal ? limits.nominal : shown;
    }
    if (limits.upper && *limits.upper < limits.lower.value_or(zone ? 0 : *limits.upper)) {
        throw Refusal(Diagnostic("limits_cross", "The upper tolerance cannot be below the lower."));
    }
    return limits;
}

} // namespace partscope
