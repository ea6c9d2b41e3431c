#pragma once

#include "analysis/fit/fit_result.h"
#include "metrology/check_result.h"
#include "report/rows/summary.h"

namespace partscope {

/// Of one to three picks. Its first rows are the reading's figures, in their order.
Summary summaryOf(std::span<const SharedCandidate> picks, const Reading& reading, const NumberFormat& format);

Summary summaryOf(const FitResult& result, const NumberFormat& format);

/// Its figure with the verdict's mark, or a word for why there is none. A problem has the colour of `NotMeasured`.
Cell cellOf(const std::optional<CheckResult>& answer, const NumberFormat& format);

/// A heading and a row for each dimension. Tabs suit the clipboard.
QString dimensionsAsCsv(std::span<const CheckResult> answers, Unit unit, QChar separator = ',');

} // namespace partscope
