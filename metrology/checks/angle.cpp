#include "metrology/checks/evaluation.h"

#include "metrology/measure/separation.h"

namespace partscope {

double angleOf(Evaluation& check) {
    if (check.dimension.anchors.size() != 2) {
        return sizeOf(check);
    }
    check.find(Evaluation::Wanted::Place);
    const double degrees = openingBetween(check.features[0].feature, check.features[1].feature)->degrees;
    // Faces that are nearly parallel have no corner to tell an angle from its supplement.
    const double drawn = check.nominal.find(Quantity::Angle)->value;
    return std::abs(drawn - 90) > 45 && (drawn > 90) != (degrees > 90) ? 180 - degrees : degrees;
}

} // namespace partscope
