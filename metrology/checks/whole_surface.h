#pragma once

#include "metrology/checks/evaluation.h"

namespace partscope {

/// Notes the doubts about, and the uncertainty of, a value in which the surface's worst point counts `factor` times.
void restOnWholeSurface(Evaluation& evaluation, double factor);

} // namespace partscope
