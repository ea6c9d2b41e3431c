#include "metrology/checks/median.h"

namespace partscope {

void evaluatePosition(Evaluation& evaluation) {
    const DatumFrame frame = evaluation.frame();
    const bool isPerfect =
        evaluation.check.quantity == Quantity::Position && evaluation.part.plan.standard == Plan::Standard::Asme;
    std::vector<Median> medians;
    evaluation.forEachMember([&](std::span<const NominalPlace> places) {
        medians.push_back(medianOf(places, isPerfect ? Derived::Perfect : Derived::Extracted, evaluation));
    });
    addZonesAround(medians, frame, evaluation);
}

} // namespace partscope
