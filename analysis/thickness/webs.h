#pragma once

#include "analysis/thickness/wall_gauge.h"

namespace partscope {

/// The narrowest places between the body's inside corners and what lies across the material from them, which no face's
/// normal need point along. Edges are tried about every `spacing`.
std::vector<Gauging> websOf(const Body& body, const WallGauge& gauge, double spacing, const Progress& progress);

} // namespace partscope
