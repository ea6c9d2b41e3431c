#include "scene/reading.h"

#include <algorithm>

namespace partscope {

const Reading::Figure* Reading::find(Quantity quantity) const {
    const auto found = std::ranges::find(figures, quantity, &Figure::quantity);
    return found == figures.end() ? nullptr : &*found;
}

bool isZone(Quantity quantity) {
    return quantity >= Quantity::Flatness && quantity <= Quantity::Profile;
}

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
    // A mesh's floats must not fail a part that was drawn on the limit, but must not blur a tight tolerance either.
    const double span = std::abs(dimension.upper.value_or(0) - dimension.lower.value_or(0));
    const double rounding = 1e-9 + std::min(1e-6 * std::max(std::abs(*nominal), 10.0), span > 0 ? 1e-3 * span : 1e-4);
    const double deviation = *value - *nominal;
    const bool within = deviation >= dimension.lower.value_or(-INFINITY) - rounding &&
                        deviation <= dimension.upper.value_or(INFINITY) + rounding;
    return within ? Verdict::Pass : Verdict::Fail;
}

} // namespace partscope
