#pragma once

#include "report/series.h"
#include "scene/number_format.h"

#include <QJsonObject>

namespace partscope {

QJsonObject resultsAsJson(std::span<const PartResult> results, const QStringList& warnings);

/// The part's verdict and faults, at once, so that a long series can be followed.
void printPartRow(const PartResult& result, const NumberFormat& format);

/// Below the parts' rows: one part's checks, or the figures across several.
void printSummary(std::span<const PartResult> results, const NumberFormat& format);

} // namespace partscope
