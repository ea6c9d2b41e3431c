#pragma once

#include "compare/align/alignment.h"
#include "compare/scan.h"
#include "metrology/design.h"
#include "metrology/plan/plan.h"

namespace partscope {

/// The second stage: the move from where the scan lies to where the plan's method puts it. None for `AsPlaced`. Throws
/// `Refusal` if the method gives no pose at all.
std::optional<Alignment> alignmentOf(const Plan& plan, const Design& design, const Scan& scan,
                                     const Progress& progress = {});

} // namespace partscope
