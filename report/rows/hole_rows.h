#pragma once

#include "analysis/holes/holes_result.h"
#include "report/rows/summary.h"

namespace partscope {

/// More would hide the part.
inline constexpr std::size_t mostHoleTags = 80;

/// "A" for the first; after "Z" comes "AA". Its holes are "A1", "A2" and so on.
QString tagOf(std::size_t callout);
/// "8× Ø6.756 thru, counterbore Ø11.113 × 6.35".
QString textOf(const HoleCallout& callout, const NumberFormat& format);
Table entryTableOf(const HoleCallout& callout, std::size_t number, const NumberFormat& format);

/// Its table has a row for each callout.
Summary summaryOf(const HolesResult& result, const NumberFormat& format);

/// A heading and a row for each hole. Tabs suit the clipboard.
QString holesAsCsv(std::span<const Hole> holes, Unit unit, QChar separator = ',');

} // namespace partscope
