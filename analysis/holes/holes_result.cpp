#include "analysis/holes/holes_result.h"

#include "geometry/extent.h"

#include <algorithm>

namespace partscope {

HolesResult analyseHoles(const Surfaces& surfaces, const Progress& progress) {
    const std::vector<PlacedBody>& parts = surfaces.parts;
    HolesResult result{holesOf(parts, progress), surfaces.warnings};
    for (Hole& hole : result.holes) {
        hole.part = surfaces.numbers[hole.part];
    }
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
