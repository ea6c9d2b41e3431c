#include "features/fit/minimum_zone.h"
#include "geometry/vectors.h"
#include "metrology/actual/unmeasurable.h"
#include "metrology/checks/evaluation.h"
#include "metrology/checks/sections.h"

namespace partscope {
namespace {

std::vector<CrossSection> sectionsOf(const NominalPlace& place, Evaluation& evaluation) {
    if (!place.face) {
        const ActualFeature rim = evaluation.featureOf(place, Evaluation::Wanted::Size);
        const Feature& circle = rim.feature;
        if (circle.outermost.empty()) {
            throw unmeasurable::notFromAScan();
        }
        if (rim.faces.front()->covered < evaluation.part.plan.coverage) {
            evaluation.doubt = unmeasurable::barelyCovered(rim.faces.front()->covered).diagnostic;
        }
        evaluation.addUncertainty(*rim.faces.front(), 2);
        return {{{Primitive::Kind::Circle, *circle.centre, *circle.direction, *circle.diameter / 2}, circle.outermost}};
    }
    const ActualFace& face = evaluation.faceOf(place, Evaluation::Needs::WholeFace);
    const Primitive& shape = face.requireShape();
    const glm::dmat3 axes = frameAbout(shape.direction);
    std::vector<CrossSection> sections;
    for (int i = shape.kind == Primitive::Kind::Sphere ? 0 : 2; i < 3; ++i) {
        std::ranges::move(crossSectionsOf(face, axes[i]), std::back_inserter(sections));
    }
    if (sections.empty()) {
        throw unmeasurable::noSections();
    }
    evaluation.addUncertainty(face, 2);
    evaluation.addEvidence(face, [&](const SurfacePoint& point) { return face.heightOf(point).distance; });
    return sections;
}

} // namespace

void evaluateRoundness(Evaluation& evaluation) {
    double worst = -1;
    evaluation.forEachMember([&](std::span<const NominalPlace> places) {
        Member member{.centre = places.front().feature.centre};
        for (const auto& [circle, points] : sectionsOf(places.front(), evaluation)) {
            const auto [width, middle] = minimumZone(circle, points, evaluation.part.progress);
            member.actual = std::max(member.actual, width);
            if (width > worst) {
                worst = width;
                evaluation.evidence.section.clear();
                for (const glm::dvec3& point : points) {
                    const glm::dvec3 at = (point - middle.point) * frameAbout(middle.direction);
                    evaluation.evidence.section.emplace_back(std::atan2(at.y, at.x),
                                                             offsetFrom(middle, point).distance);
                }
            }
        }
        evaluation.members.push_back(member);
    });
}

} // namespace partscope
