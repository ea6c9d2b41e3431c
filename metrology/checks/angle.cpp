#include "metrology/checks/evaluation.h"

#include "metrology/measure/separation.h"

namespace partscope {

double angleOf(Evaluation& evaluation) {
    if (evaluation.subject.places.size() != 2) {
        return fittedSizeOf(evaluation);
    }
    const std::vector<Feature> found = evaluation.features(Evaluation::Wanted::Place);
    const double degrees = openingBetween(found[0], found[1])->degrees;
    // Faces that are nearly parallel have no corner to tell an angle from its supplement.
    const double drawn = evaluation.part.nominal.read(evaluation.subject.places).find(Quantity::Angle)->value;
    return std::abs(drawn - 90) > 45 && (drawn > 90) != (degrees > 90) ? 180 - degrees : degrees;
}

} // namespace partscope
