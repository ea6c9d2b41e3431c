#pragma once

#include "engine/inspection.h"
#include "metrology/series.h"

namespace partscope {

/// A heading, a row for each check, and in the same columns the verdict, the statistics, the files and the notes.
QString checksAsCsv(const Inspection& inspection, Unit unit);

/// A heading and a row for each part, with a column for each check.
QString seriesAsCsv(std::span<const PartResult> results, Unit unit);

} // namespace partscope
