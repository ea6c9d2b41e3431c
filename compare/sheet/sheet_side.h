#pragma once

#include "compare/align/alignment.h"
#include "compare/clean/cleaning.h"
#include "compare/nominal.h"
#include "compare/scan.h"

namespace partscope {

/// A best fit, corrected so that a scan of one side of sheet lies on the skin that faces its way. If nothing tells
/// which skin that is, the result has `sideInDoubt`.
Alignment onItsOwnSkin(Alignment fit, const Nominal& nominal, const Scan& scan, const Cleaning& cleaning,
                       const Progress& progress = {});

} // namespace partscope
