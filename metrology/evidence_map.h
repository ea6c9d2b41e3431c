#pragma once

#include "geometry/scalar_field.h"
#include "metrology/check_result.h"

namespace partscope {

/// Each of the nominal's parts in its own frame, with a check's deviation on the check's faces and NaN elsewhere.
std::vector<ScalarField> deviationMapsOf(const Evidence& evidence, const Nominal& nominal,
                                         const Progress& progress = {});

} // namespace partscope
