#pragma once

#include "analysis/verdict.h"
#include "geometry/diagnostic.h"
#include "metrology/quantity.h"

#include <optional>

namespace partscope {

/// What a value is held against.
struct Limits {
    Quantity quantity = Quantity::Distance;
    std::optional<double> nominal;
    /// The allowed differences from the nominal, so `lower` is usually negative. A zone's tolerance is `upper`.
    std::optional<double> lower;
    std::optional<double> upper;

    [[nodiscard]] bool any() const { return lower || upper; }
};

/// What the limits count from: zero for a zone or a deviation that has no nominal.
std::optional<double> nominalOf(const Limits& limits);

/// `None` without a tolerance. With one, a missing value is `NotMeasured`.
Verdict verdictOf(const Limits& limits, std::optional<double> value);

/// How much of the tolerance the value takes: from the middle of two limits, or else from the nominal. Above one, it
/// fails.
std::optional<double> shareUsedBy(double value, const Limits& limits);

using Limit = std::optional<double> Limits::*;

/// The limits after the user has typed or emptied one of them. A first tolerance takes `shown` as its nominal. Throws
/// `Refusal` if they would cross.
Limits withLimit(Limits limits, Limit limit, std::optional<double> value, std::optional<double> shown);

} // namespace partscope
