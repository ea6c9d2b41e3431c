#pragma once

#include "metrology/plan/nominal_features.h"

namespace partscope {

/// Throws `Refusal` if the nominal cannot meet the check, as with parallelism to a face that is square to it.
void requireSoundFrame(const Check& check, const NominalFeature& subject, const Plan& plan, NominalFeatures& features);

} // namespace partscope
