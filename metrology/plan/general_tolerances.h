#pragma once

#include "metrology/plan/nominal_features.h"

namespace partscope {

/// ISO 2768-1's fine, medium, coarse and very coarse.
enum class GeneralClass { F, M, C, V };

/// The deviation that is allowed either way. None where the standard has none: under 0.5 mm, over 4 m, and at the ends
/// of two classes.
std::optional<double> generalToleranceOf(GeneralClass grade, double length);

/// Adds datums, the overall sizes, and the size and position of each group of like holes of the design's largest part.
/// Datums and checks that the plan has already are kept. Throws `Refusal` if the part has no flat face.
void suggestChecks(Plan& plan, const Design& design, GeneralClass grade, const Progress& progress = {});

} // namespace partscope
