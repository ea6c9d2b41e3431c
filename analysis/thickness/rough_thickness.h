#pragma once

#include "geometry/placed_body.h"
#include "geometry/scalar_field.h"

namespace partscope {

/// A map to look at until the `WallSurvey` is done, from about `fineness` places. It may miss a web. The part must be
/// closed.
ScalarField roughThicknessOf(const PlacedBody& part, std::size_t fineness, const Progress& progress);

} // namespace partscope
