#include "metrology/measure/reading.h"

#include <algorithm>

namespace partscope {

const Reading::Figure* Reading::find(Quantity quantity) const {
    const auto found = std::ranges::find(figures, quantity, &Figure::quantity);
    return found == figures.end() ? nullptr : &*found;
}

std::optional<double> wallGapOf(const Reading& reading) {
    const Reading::Figure* distance = reading.find(Quantity::Distance);
    if (!distance || distance->value <= 0 || reading.features.size() != 2 || reading.ends.size() != 2) {
        return std::nullopt;
    }
    const glm::dvec3 along = glm::normalize(reading.ends[1] - reading.ends[0]);
    double gap = distance->value;
    for (std::size_t i = 0; i < 2; ++i) {
        const Feature& feature = reading.features[i];
        if (feature.diameter) {
            const glm::dvec3 axis = feature.direction.value_or(glm::dvec3(0));
            const glm::dvec3 aside = reading.ends[i] - *feature.centre;
            if (std::abs(glm::dot(axis, along)) > 1e-4 ||
                glm::length(aside - glm::dot(aside, axis) * axis) > 1e-4 * *feature.diameter) {
                return std::nullopt;
            }
            gap -= *feature.diameter / 2;
        }
    }
    return gap >= 0 && gap < distance->value ? std::optional(gap) : std::nullopt;
}

} // namespace partscope
