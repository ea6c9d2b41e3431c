#include "metrology/checks/evaluation.h"

#include "geometry/vectors.h"

namespace partscope {

/// The diameter of the zone about the nominal's centre or axis that holds the actual's.
double positionOf(Evaluation& check) {
    check.find(Evaluation::Wanted::Size);
    const Feature& actual = check.features.front().feature;
    const Feature& nominal = check.nominal.features.front();
    if (!nominal.direction) {
        return 2 * glm::distance(*actual.centre, *nominal.centre);
    }
    const glm::dvec3 half = *actual.direction * (nominal.kind == FeatureKind::Circle ? 0 : *nominal.length / 2);
    const auto offset = [&](const glm::dvec3& end) {
        return glm::length(squareTo(*nominal.direction, end - *nominal.centre));
    };
    return 2 * std::max(offset(*actual.centre - half), offset(*actual.centre + half));
}

} // namespace partscope
