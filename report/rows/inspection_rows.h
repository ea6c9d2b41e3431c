#pragma once

#include "engine/inspection.h"
#include "metrology/series.h"
#include "report/rows/summary.h"
#include "report/text/check_text.h"

namespace partscope {

/// With the decimals for the size of its nominal.
inline NumberFormat formatOf(const Inspection& inspection, Unit unit = Unit::Millimetre) {
    return formatFor(inspection.design->surface->bounds(), unit);
}

/// The rows of the deviation's statistics, and of what was left out or missed.
std::vector<Row> statisticsRowsOf(const Findings& findings, const NumberFormat& format);

/// Without an alignment, none of them is shown.
std::vector<Row> alignmentRowsOf(const std::optional<Alignment>& alignment, const NumberFormat& format);

/// The verdict with the checks that it is due to, both kinds of rows, and a table of the checks.
Summary summaryOf(const Findings& findings, const NumberFormat& format);

/// The verdict on all parts, with a table of the figures across them.
Summary summaryOf(std::span<const PartResult> results, const NumberFormat& format);

/// The verdict with its mark, or a dash.
Cell cellOf(Verdict verdict, const QString& detail = {});

/// The same for a check, which may be waived.
Cell verdictCellOf(const CheckResult& result);
std::size_t waivedCountOf(const Findings& findings);

/// The table of a series' summary alone: a row for each check.
Table trendTableOf(std::span<const Trend> trends, const NumberFormat& format);

} // namespace partscope
