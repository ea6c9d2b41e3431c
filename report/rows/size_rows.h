#pragma once

#include "analysis/mass/mass_result.h"
#include "report/rows/summary.h"
#include "scene/figures.h"

namespace partscope {

Value massValue(const std::optional<double>& grams, const NumberFormat& format);

Summary summaryOf(const Figures& figures, const NumberFormat& format);
Summary summaryOf(const MassResult& result, const NumberFormat& format);

} // namespace partscope
