#pragma once

#include "metrology/limits.h"
#include "metrology/part.h"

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

    [[nodiscard]] Limits limits() const { return {quantity, nominal, lower, upper}; }

    bool operator==(const Dimension&) const = default;
};

} // namespace partscope
