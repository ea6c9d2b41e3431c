#include "metrology/checks/evaluation.h"

namespace partscope {

double sizeOf(Evaluation& check) {
    check.find(Evaluation::Wanted::Size);
    return check.figure();
}

double lengthOf(Evaluation& check) {
    const bool isCircle = check.nominal.features.front().kind == FeatureKind::Circle;
    check.find(isCircle ? Evaluation::Wanted::Size : Evaluation::Wanted::Extent);
    return check.figure();
}

double coordinateOf(Evaluation& check) {
    // Only its ends tell where a cylinder is along its axis. With less of a slope than this, that does not matter.
    constexpr double leastSlope = 1e-3;
    const Feature& feature = check.nominal.features.front();
    const int axis = kindOf(check.dimension.quantity).axis;
    const bool along = feature.direction && std::abs((*feature.direction)[axis]) > leastSlope;
    check.find(along || feature.kind == FeatureKind::Circle ? Evaluation::Wanted::Extent : Evaluation::Wanted::Size);
    return check.figure();
}

} // namespace partscope
