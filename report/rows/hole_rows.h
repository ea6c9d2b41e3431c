#pragma once

#include "analysis/holes/holes_result.h"
#include "report/rows/summary.h"

namespace partscope {

/// Its table has a row for each hole, and ends with the column of their axes.
Summary summaryOf(const HolesResult& result, const NumberFormat& format);

/// A heading and a row for each hole. Tabs suit the clipboard.
QString holesAsCsv(std::span<const Hole> holes, Unit unit, QChar separator = ',');

} // namespace partscope
