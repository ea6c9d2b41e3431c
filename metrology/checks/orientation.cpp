#include "metrology/checks/median.h"

namespace partscope {

void evaluateOrientation(Evaluation& evaluation) {
    const DatumFrame frame = evaluation.frame().orienting();
    const Derived derived =
        evaluation.part.plan.standard == Plan::Standard::Asme ? Derived::Perfect : Derived::Extracted;
    evaluation.forEachMember([&](std::span<const NominalPlace> places) {
        addZonesAround(std::array{medianOf(places, derived, evaluation)}, frame, evaluation);
    });
}

} // namespace partscope
