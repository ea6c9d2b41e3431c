#include "geometry/vectors.h"
#include "metrology/actual/unmeasurable.h"
#include "metrology/checks/evaluation.h"
#include "metrology/checks/sections.h"

namespace partscope {
namespace {

/// Along the face's outline in a plane through the axis.
std::vector<double> levelsOf(const ActualFace& face, const Ray& axis, const glm::dmat4& motion) {
    std::vector<double> axial;
    std::vector<double> radial;
    double facing = 0;
    for (const SurfacePoint& point : face.toOutline) {
        const Offset offset = face.deviationOf(point, motion);
        const glm::dvec3 out = movedBy(motion, point.point) - offset.distance * offset.gradient - axis.origin;
        // The sine of 6°: the facets of a turned face lean less.
        if (std::abs(glm::dot(offset.gradient, directionOf(glm::cross(axis.direction, out)))) > 0.1) {
            throw Refusal(Diagnostic("not_turned", "The face does not run round the datum axis."));
        }
        axial.push_back(glm::dot(out, axis.direction));
        radial.push_back(glm::length(squareTo(axis.direction, out)));
        facing += std::abs(glm::dot(offset.gradient, axis.direction)) - 0.7;
    }
    return facing > 0 ? radial : axial;
}

} // namespace

void evaluateRunout(Evaluation& evaluation) {
    const PlanFrame& frame = evaluation.part.frames[evaluation.check.datums];
    if (!frame.axis) {
        throw Refusal(Diagnostic("no_datum_axis", "Runout needs a datum with an axis."));
    }
    double worst = -1;
    evaluation.forEachMember([&](std::span<const NominalPlace> places) {
        const ActualFace& face = evaluation.faceOf(places.front(), Evaluation::Needs::WholeFace);
        const std::vector<double> levels = levelsOf(face, *frame.axis, frame.motion);
        std::vector<double> readings;
        readings.reserve(face.toOutline.size());
        for (const SurfacePoint& point : face.toOutline) {
            readings.push_back(face.deviationOf(point, frame.motion).distance);
        }
        const auto [lowest, highest] = std::ranges::minmax(readings);
        const double middle = (lowest + highest) / 2;
        const std::vector<Band> circles =
            bandsOf(levels, evaluation.check.quantity == Quantity::Runout ? 1.5 * face.pitch : INFINITY);
        if (std::ranges::none_of(circles, [](const Band& circle) { return circle.members.size() >= 4; })) {
            throw unmeasurable::noSections();
        }
        levelOut(readings, levels, circles);
        Member member{.centre = face.nominal.centre};
        for (const Band& circle : circles) {
            const auto [low, high] =
                std::ranges::minmax(circle.members, {}, [&](std::size_t i) { return readings[i]; });
            member.actual = std::max(member.actual, readings[high] - readings[low]);
            if (member.actual > worst && circles.size() > 1) {
                worst = member.actual;
                evaluation.evidence.section.clear();
                for (const std::size_t i : circle.members) {
                    const glm::dvec3 at =
                        (face.toOutline[i].point - frame.axis->origin) * frameAbout(frame.axis->direction);
                    evaluation.evidence.section.emplace_back(std::atan2(at.y, at.x),
                                                             readings[i] - (readings[high] + readings[low]) / 2);
                }
            }
        }
        evaluation.members.push_back(member);
        evaluation.addUncertainty(face, 2);
        evaluation.addFrameUncertainty(face.nominal.point, 2);
        evaluation.addEvidence(
            face, [&](const SurfacePoint& point) { return face.deviationOf(point, frame.motion).distance - middle; });
    });
}

} // namespace partscope
