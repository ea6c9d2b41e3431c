#include "geometry/vectors.h"
#include "metrology/checks/evaluation.h"

namespace partscope {

double fittedSizeOf(Evaluation& evaluation) {
    return evaluation.figureOf(evaluation.features(Evaluation::Wanted::Size));
}

void evaluateRadius(Evaluation& evaluation) {
    if (!evaluation.subject.size()) {
        evaluation.members = {{.actual = fittedSizeOf(evaluation)}};
        return;
    }
    evaluation.forEachMember([&](std::span<const NominalPlace> places) {
        const ActualFeature found = evaluation.featureOf(places.front(), Evaluation::Wanted::Size);
        evaluation.members.push_back(
            {.actual = evaluation.figureOf({&found.feature, 1}), .centre = places.front().feature.centre});
        // The shorter an arc is, the less its radius shows.
        const double sweep = glm::radians(std::min(places.front().feature.sweep.value_or(360), 180.0));
        evaluation.addUncertainty(*found.faces.front(), 3 / (1 - std::cos(sweep / 2)), true);
    });
}

double lengthOf(Evaluation& evaluation) {
    const bool isCircle = evaluation.subject.places.front().feature.kind == FeatureKind::Circle;
    return evaluation.figureOf(evaluation.features(isCircle ? Evaluation::Wanted::Size : Evaluation::Wanted::Extent));
}

double coordinateOf(Evaluation& evaluation) {
    // Only its ends tell where a cylinder is along its axis. With less of a slope than this, that does not matter.
    constexpr double leastSlope = 1e-3;
    const Feature& feature = evaluation.subject.places.front().feature;
    const int axis = kindOf(evaluation.check.quantity).axis;
    const bool along = feature.direction && std::abs((*feature.direction)[axis]) > leastSlope;
    std::vector<Feature> found = evaluation.features(
        along || feature.kind == FeatureKind::Circle ? Evaluation::Wanted::Extent : Evaluation::Wanted::Size);
    for (Feature& each : found) {
        each = placedFeature(std::move(each), evaluation.frame().motion);
    }
    evaluation.addFrameUncertainty(feature.point, 1);
    return evaluation.figureOf(found);
}

} // namespace partscope
