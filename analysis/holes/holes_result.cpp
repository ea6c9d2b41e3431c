#include "analysis/holes/holes_result.h"

#include "geometry/extent.h"

#include "geometry/vectors.h"
#include <algorithm>

namespace partscope {

HolesResult analyseHoles(const Surfaces& surfaces, std::span<const AnnotatedThread> threads, const Progress& progress) {
    const std::vector<PlacedBody>& parts = surfaces.parts;
    HolesResult result{holesOf(parts, progress.step(0, 0.6)), surfaces.warnings};
    result.machining = machiningOf(parts, result.holes, progress.step(0.6, 1));
    for (Hole& hole : result.holes) {
        hole.part = surfaces.numbers[hole.part];
        const auto isOnItsWall = [&](const glm::dvec3& place) {
            return hole.holds(place, 0.01 * hole.diameter) &&
                   glm::length(squareTo(hole.direction, place - hole.centre)) > 0.45 * hole.diameter &&
                   std::abs(glm::dot(place - hole.centre, hole.direction)) < hole.depth / 2;
        };
        for (const AnnotatedThread& thread : threads) {
            hole.thread = std::ranges::any_of(thread.places, isOnItsWall) ? thread.name : hole.thread;
        }
    }
    result.callouts = calloutsOf(result.holes);
    if (std::ranges::any_of(parts, [](const PlacedBody& part) { return !uniformScale(glm::dmat3(part.transform)); })) {
        result.warnings.push_back(Diagnostic("stretched_left_out", "Parts that are stretched unevenly were left out."));
    }
    if (std::ranges::any_of(parts, [](const PlacedBody& part) { return !part.body->solidity.volume; })) {
        result.warnings.push_back(
            Diagnostic("holes_may_be_missed", "The surface does not enclose a solid, so holes may be missed."));
    }
    return result;
}

} // namespace partscope
