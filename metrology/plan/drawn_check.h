#pragma once

#include "metrology/check_result.h"
#include "metrology/plan/nominal_features.h"

namespace partscope {

/// All of a check's result that needs no scan: its nominal, its limits and where it is drawn; or its `problem`.
CheckResult drawnCheckOf(const Check& check, const Plan& plan, NominalFeatures& features);

/// The places that a check is about. A distance or an angle with only one is taken from its first datum.
NominalFeature subjectOf(const Check& check, const Plan& plan, NominalFeatures& features);

/// Whether the quantity is one that up to three features have on a model too, and is read the same way on a scan.
bool isFigure(Quantity quantity);

} // namespace partscope
