#include "analysis/mass/mass_result.h"
#include "analysis/clearance/clearance.h"

namespace partscope {

MassResult analyseMass(std::span<const PlacedBody> parts, std::span<const double> densities, const Progress& progress) {
    if (parts.empty()) {
        throw Refusal(Diagnostic("no_parts", "No part is visible."));
    }
    MassResult result{massPropertiesOf(parts, progress.step(0, 0.3), densities),
                      smallestBoxOf(parts, progress.step(0.3, 0.9))};
    result.bar = roundBarFor(parts, result.box, progress.step(0.9, 1));
    if (!densities.empty()) {
        const bool isUniform = std::ranges::min(densities) == std::ranges::max(densities);
        result.density = isUniform || !result.solid ? densities.front() : result.solid->meanDensity;
    }
    if (result.solid) {
        result.warnings = overlapAmong(parts, progress.silent());
    } else {
        result.warnings.push_back(Diagnostic(
            "no_solid", "Only parts that enclose a solid have a mass. Health shows where a surface is open."));
    }
    return result;
}

} // namespace partscope
