#include "analysis/thickness/thickness_result.h"

#include "geometry/query/closest.h"

#include <algorithm>

namespace partscope {

ThicknessResult analyseThickness(const Surfaces& surfaces, std::optional<double> least, const Progress& progress) {
    const std::vector<PlacedBody>& parts = surfaces.parts;
    if (const auto open =
            std::ranges::count_if(parts, [](const PlacedBody& part) { return !part.body->solidity.volume; });
        open > 0) {
        throw Refusal(Diagnostic("open_parts", "A surface that does not enclose a solid has no thickness (parts: %1 of "
                                               "%2). Health shows where it is open.")
                          .with(open)
                          .with(parts.size()));
    }
    ThicknessResult result{
        .walls = thicknessOf(parts, least.value_or(0), progress), .least = least, .warnings = surfaces.warnings};
    if (const auto& wall = result.walls.thinnest) {
        result.thinnestPart = surfaces.numbers[parts.size() > 1 ? nearestTo(parts, wall->at).part - parts.data() : 0];
        if (least) {
            result.verdict = result.walls.tooThin ? Verdict::Fail : Verdict::Pass;
        }
    } else {
        result.warnings.push_back(
            Diagnostic("no_wall", "No two faces lie opposite each other, so there is no wall to measure."));
    }
    if (result.walls.approximate) {
        result.warnings.push_back(
            Diagnostic("thickness_on_triangles", "Freeform CAD faces were measured on their triangles."));
    }
    return result;
}

} // namespace partscope
