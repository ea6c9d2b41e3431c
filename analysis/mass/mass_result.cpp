#include "analysis/mass/mass_result.h"
#include "analysis/clearance/clearance.h"

namespace partscope {

MassResult analyseMass(std::span<const PlacedBody> parts, std::optional<double> density, const Progress& progress) {
    if (parts.empty()) {
        throw Refusal(Diagnostic("no_parts", "No part is visible."));
    }
    MassResult result{massPropertiesOf(parts, progress.step(0, 0.3)), smallestBoxOf(parts, progress.step(0.3, 1)),
                      density};
    if (result.solid) {
        result.warnings = overlapAmong(parts, progress.silent());
    } else {
        result.warnings.push_back(Diagnostic(
            "no_solid", "Only parts that enclose a solid have a mass. Health shows where a surface is open."));
    }
    return result;
}

} // namespace partscope
