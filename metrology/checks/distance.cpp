#include "metrology/checks/evaluation.h"

#include "metrology/measure/separation.h"

namespace partscope {
namespace {

/// Features whose gap is under this share of their size touch, and have no one place to measure it at.
constexpr double touching = 1e-6;
/// In millimetres: two ways of measuring that differ by less are the same.
constexpr double sameDistance = 1e-4;

/// Measured the way that it is on the nominal.
Ends gapOf(const Feature& a, const Feature& b, const Reading& nominal, const ActualFeatures& features) {
    Feature first = nominal.features[0];
    Feature second = nominal.features[1];
    const std::optional<Ends> exact = squareDistanceBetween(first, second);
    if (!exact) {
        // The least distance, between the places where the nominal has it.
        if (nominal.ends.size() != 2 || nominal.find(Quantity::Distance)->value < touching * (a.size + b.size)) {
            throw unmeasurable::notFromAScan();
        }
        return {features.placeOn(a, nominal.ends[0]), features.placeOn(b, nominal.ends[1])};
    }
    // Scanned features count as parallel sooner, which must not change what is measured.
    first.scanned = a.scanned;
    second.scanned = b.scanned;
    const std::optional<Ends> lenient = squareDistanceBetween(first, second);
    if (!lenient || std::abs(lengthOf(*lenient) - lengthOf(*exact)) > sameDistance) {
        throw unmeasurable::notFromAScan();
    }
    const std::optional<Ends> ends = squareDistanceBetween(a, b);
    if (!ends) {
        throw unmeasurable::askew();
    }
    return *ends;
}

} // namespace

double distanceOf(Evaluation& evaluation) {
    const std::vector<Feature> found = evaluation.features(Evaluation::Wanted::Place);
    const Ends ends =
        gapOf(found[0], found[1], evaluation.part.nominal.read(evaluation.subject.places), evaluation.part.actual);
    const int axis = kindOf(evaluation.check.quantity).axis;
    return axis < 0 ? lengthOf(ends) : std::abs((glm::dmat3(evaluation.frame().motion) * (ends[1] - ends[0]))[axis]);
}

} // namespace partscope
