#include "geometry/query/closest.h"
#include "metrology/checks/whole_surface.h"

namespace partscope {
namespace {

double deviationAtSpot(const NominalPlace& spot, const MeasuredPart& part) {
    const glm::dvec3& point = spot.feature.point;
    if (part.design.partOf(spot.anchor)) {
        return part.actual.deviationAt(point).distance;
    }
    // A spot that was pinned to this very scan lies on it but for rounding: this share of the nominal's size.
    constexpr double onTheScan = 1e-4;
    const Nominal& nominal = *part.measured.nominal;
    if (glm::distance(nearestTo(part.measured.scan.parts(), point).point, point) >
        onTheScan * nominal.bounds().diagonal()) {
        throw Refusal(Diagnostic("pinned_to_another", "It was pinned to another actual."));
    }
    const DeviationLimits& limits = part.measured.deviation.limits;
    const auto foot = nominal.closestTo(point, limits.distance.value_or(INFINITY));
    if (!foot || limits.crops(point)) {
        throw Refusal(Diagnostic("point_left_out", "This point was left out."));
    }
    return part.measured.clean.quality.kind == ScanQuality::Kind::Dense
               ? part.measured.local->at(foot->point, foot->normal).value_or(foot->distance)
               : foot->distance;
}

} // namespace

void evaluateDeviation(Evaluation& evaluation) {
    const Measurement& measured = evaluation.part.measured;
    if (!evaluation.check.isOnAll()) {
        evaluation.forEachMember([&](std::span<const NominalPlace> places) {
            evaluation.members.push_back(
                {.actual = deviationAtSpot(places.front(), evaluation.part), .centre = places.front().feature.point});
        });
        evaluation.uncertainty = evaluation.noise =
            3 * measured.clean.quality.noise / std::sqrt(measured.cleaning.neighbours);
        return;
    }
    restOnWholeSurface(evaluation, 1);
    // The highest and the lowest, as the two limits need not be alike.
    const CleanScan& clean = measured.clean;
    const auto distanceOf = [&](const SurfacePoint& point) {
        return std::clamp<double>(0, point.distance, point.distance + clean.slackOf(point));
    };
    const auto [low, high] = std::ranges::minmax(clean.points, {}, distanceOf);
    for (const SurfacePoint& point :
         std::abs(distanceOf(high)) >= std::abs(distanceOf(low)) ? std::array{high, low} : std::array{low, high}) {
        evaluation.members.push_back({.actual = distanceOf(point), .centre = point.point});
    }
}

} // namespace partscope
