#include "engine/point_pairs.h"

#include "compare/align/pair_alignment.h"
#include "metrology/concerns.h"
#include "metrology/plan/plan_edits.h"
#include "scene/motion.h"
#include "scene/roles.h"

namespace partscope {

std::pair<Document, Alignment> placedByPairs(const Scene& scene, std::span<const glm::dvec3> onNominal,
                                             std::span<const glm::dvec3> onActual) {
    std::vector<PointPair> pairs;
    for (std::size_t i = 0; i < std::min(onNominal.size(), onActual.size()); ++i) {
        pairs.push_back({onActual[i], onNominal[i]});
    }
    const Alignment alignment = alignByPairs(pairs);
    if (alignment.failure) {
        throw Refusal(failureOf(alignment));
    }
    // Other units are named, with their remedy, once the actual lies near.
    if (alignment.poor && alignment.units == UnitMismatch::None) {
        throw Refusal(Diagnostic("pairs_do_not_match", "The points of the pairs miss each other by %1 mm. Pick the "
                                                       "same places, in the same order, on both models.")
                          .with(alignment.residual));
    }
    Document document = withMotion(scene, {{scene.document().plan->actual, 0}}, alignment.transform);
    setAlignment(*document.plan, Plan::Method::AsPlaced, {});
    return {withRolesShown(document, true, !alignment.fits()), alignment};
}

} // namespace partscope
