#pragma once

#include "engine/review.h"
#include "report/rows/summary.h"

namespace partscope {

// Each table has a row for each entry of the list.

Summary summaryOf(const PartsList& list, const NumberFormat& format);
Summary summaryOf(const ClashList& list, const NumberFormat& format);
Summary summaryOf(const ChangeList& list, const NumberFormat& format);

/// What was changed, and then the rows of the result's health.
Summary summaryOf(const RepairResult& result, const NumberFormat& format);
std::vector<Row> rowsOf(const Mending& mending);

/// Tabs suit the clipboard.
QString partsAsCsv(const PartsList& list, Unit unit, QChar separator = ',');

} // namespace partscope
