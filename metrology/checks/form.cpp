#include "features/fit/minimum_zone.h"
#include "metrology/checks/median.h"

namespace partscope {
namespace {

bool areInOnePlane(std::span<const NominalPlace> places) {
    const Feature& first = places.front().feature;
    return std::ranges::all_of(places, [&](const NominalPlace& place) {
        return place.feature.kind == FeatureKind::Plane &&
               glm::dot(*place.feature.direction, *first.direction) > 0.99999 &&
               std::abs(glm::dot(*place.feature.centre - *first.centre, *first.direction)) < 1e-4 * first.size;
    });
}

void addOneZone(std::span<const ActualFace* const> faces, Evaluation& evaluation) {
    std::vector<glm::dvec3> points;
    for (const ActualFace* face : faces) {
        std::ranges::transform(face->toOutline, std::back_inserter(points), &SurfacePoint::point);
    }
    const Primitive& first = faces.front()->requireShape();
    const MinimumZone zone =
        minimumZone(faces.size() > 1 ? refined(first, points) : first, points, evaluation.part.progress);
    evaluation.members.push_back({.actual = zone.width, .centre = faces.front()->nominal.centre});
    for (const ActualFace* face : faces) {
        evaluation.addUncertainty(*face, 2);
        evaluation.addEvidence(*face, [&](const SurfacePoint& point) {
            const Offset offset = offsetFrom(zone.middle, point.point);
            return glm::dot(offset.gradient, glm::dvec3(point.normal)) < 0 ? -offset.distance : offset.distance;
        });
    }
}

} // namespace

void evaluateForm(Evaluation& evaluation) {
    const bool isCommonZone = areInOnePlane(evaluation.subject.places);
    std::vector<const ActualFace*> common;
    evaluation.forEachMember([&](std::span<const NominalPlace> places) {
        if (places.size() == 2) {
            addZonesAround(std::array{medianOf(places, Derived::Extracted, evaluation)}, evaluation.frame(),
                           evaluation);
        } else if (const ActualFace* face = &evaluation.faceOf(places.front(), Evaluation::Needs::WholeFace);
                   isCommonZone) {
            common.push_back(face);
        } else {
            addOneZone({&face, 1}, evaluation);
        }
    });
    if (isCommonZone) {
        addOneZone(common, evaluation);
    }
}

} // namespace partscope
