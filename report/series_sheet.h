#pragma once

#include "report/series.h"
#include "report/sheet.h"

namespace partscope {

Sheet seriesSheetOf(const Scene& plan, std::span<const PartResult> results, Unit unit, const Progress& progress = {});

} // namespace partscope
