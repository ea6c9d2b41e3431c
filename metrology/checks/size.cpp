#include "metrology/actual/unmeasurable.h"
#include "metrology/checks/evaluation.h"

namespace partscope {

void evaluateSize(Evaluation& evaluation) {
    evaluation.forEachMember([&](std::span<const NominalPlace> places) {
        const FeatureOfSize feature = evaluation.featureOfSize(places, Evaluation::Needs::WholeFace);
        Member member{.actual = feature.fitted(), .centre = places.front().feature.centre};
        if (feature.isOpposed()) {
            for (const auto& [point, opposite] : feature.oppositePoints()) {
                const double size = glm::distance(point, opposite);
                member.min = std::min(member.min.value_or(size), size);
                member.max = std::max(member.max.value_or(size), size);
            }
            if (!member.min && !evaluation.doubt) {
                evaluation.doubt = Diagnostic("no_opposite_points", "No two points lie opposite each other.");
            }
            member.envelope = feature.envelope(1);
        }
        for (const ActualFace* face : feature.faces) {
            evaluation.addUncertainty(*face, 1.5);
            const double growth = (feature.internal ? -0.5 : 0.5) * (member.actual - feature.drawn);
            evaluation.addEvidence(*face,
                                   [&](const SurfacePoint& point) { return face->heightOf(point).distance + growth; });
        }
        evaluation.members.push_back(member);
    });
}

} // namespace partscope
