#pragma once

#include "compare/align/alignment.h"
#include "compare/nominal.h"
#include "features/fit/fit.h"

namespace partscope {

/// What the scan would have to be scaled by.
double factorOf(UnitMismatch units);

/// Whether one length is about 10, 25.4 or 1000 times the other, give or take a factor of `slack`.
UnitMismatch unitMismatchBetween(double nominalSize, double scanSize, double slack);

/// By the sizes alone. The points are an even sample of a scan, in no order.
UnitMismatch unitMismatchOf(const Nominal& nominal, PointSpan points);
/// The same after an alignment, where a small scan that fits well is a patch of the part.
UnitMismatch unitMismatchOf(const Nominal& nominal, PointSpan points, const Alignment& alignment);

} // namespace partscope
