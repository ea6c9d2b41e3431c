#include "metrology/checks/evaluation.h"

#include "geometry/query/closest.h"

namespace partscope {

double profileOf(Evaluation& check) {
    check.find(Evaluation::Wanted::Deviations);
    check.requireWholeFace();
    return 2 * check.features.front().furthest;
}

double spotDeviationOf(Evaluation& check) {
    const std::vector<Feature>& spots = check.nominal.features;
    check.features = {{.points = 1}};
    if (check.design.partOf(check.dimension.anchors.front())) {
        return check.actual.deviationAt(spots.front().point).distance;
    }
    // A spot that was pinned to this very scan lies on it but for rounding: this share of the nominal's size.
    constexpr double onTheScan = 1e-4;
    const Nominal& nominal = *check.measured.nominal;
    if (spots.empty() || glm::distance(nearestTo(check.measured.scan.parts(), spots.front().point).point,
                                       spots.front().point) > onTheScan * nominal.bounds().diagonal()) {
        throw Refusal(Diagnostic("pinned_to_another", "It was pinned to another actual."));
    }
    const DeviationLimits& limits = check.measured.deviation.limits;
    const auto foot = nominal.closestTo(spots.front().point, limits.distance.value_or(INFINITY));
    if (!foot || limits.crops(spots.front().point)) {
        throw Refusal(Diagnostic("point_left_out", "This point was left out."));
    }
    return foot->distance;
}

} // namespace partscope
