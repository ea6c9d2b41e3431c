#pragma once

#include "compare/align/alignment.h"
#include "compare/deviation/deviation.h"

namespace partscope {

/// Whether a scan lies on the nominal at all, by those of its points that are neither cropped nor on the table.
struct AlignmentSanity {
    /// Only if the points do not lie on the nominal, as a small patch of the part would.
    UnitMismatch units = UnitMismatch::None;
    /// Whether most points are so far off that the scan seems not to be aligned.
    bool astray = false;
    /// The median distance; for a closed actual, the largest.
    double offset = 0;
};

AlignmentSanity alignmentSanityOf(const Nominal& nominal, const Scan& scan, const Deviation& deviation);

} // namespace partscope
