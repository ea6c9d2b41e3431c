#pragma once

#include "analysis/verdict.h"
#include "metrology/part.h"
#include "metrology/quantity.h"

namespace partscope {

/// A question about one to three features. It holds no answer, so none can go stale.
struct Dimension {
    int id = 0;
    std::string name;
    Quantity quantity = Quantity::Distance;
    /// Of two, the first is the datum. Three are points: on a circle, or an angle's end, corner and end.
    std::vector<PartAnchor> anchors;
    std::optional<double> nominal;
    /// The allowed differences from the nominal, so `lower` is usually negative.
    std::optional<double> lower;
    std::optional<double> upper;
    /// From where the label would stand to where the user has dragged it, in pixels.
    glm::dvec2 labelOffset{0};

    /// Whether it stands for the comparison's own tolerance.
    [[nodiscard]] bool isWholeSurface() const { return id == 0 && anchors.empty(); }
    [[nodiscard]] bool isSpotDeviation() const { return quantity == Quantity::Deviation && anchors.size() == 1; }

    bool operator==(const Dimension&) const = default;
};

/// What the dimension's limits count from: zero for a zone or a deviation that has no nominal.
std::optional<double> nominalOf(const Dimension& dimension);

/// `None` without a tolerance. With one, a dimension without a value is `NotMeasured`.
Verdict verdictOf(const Dimension& dimension, std::optional<double> value);

using Limit = std::optional<double> Dimension::*;

/// The dimension after the user has typed or emptied its nominal or a tolerance. Its first tolerance is taken as ±,
/// about `shown` if it has no nominal. Throws `Refusal` if the limits would cross.
Dimension withLimit(Dimension dimension, Limit limit, std::optional<double> value, std::optional<double> shown);

} // namespace partscope
