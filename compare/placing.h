#pragma once

#include "compare/alignment.h"
#include "compare/deviation.h"

namespace partscope {

/// Whether a scan lies on the nominal at all, by those of its points that are neither cropped nor on the table.
struct Placing {
    /// Only if the points do not lie on the nominal, as a small patch of the part would.
    UnitMismatch units = UnitMismatch::None;
    /// The median distance, if that is so large that the scan seems not to be aligned.
    std::optional<double> astray;
};

Placing placingOf(const Nominal& nominal, const Scan& scan, const Deviation& deviation);

} // namespace partscope
