#pragma once

#include "analysis/clearance/clearance.h"
#include "analysis/health/health_result.h"
#include "analysis/section/section_result.h"
#include "analysis/slope/slope_result.h"
#include "analysis/thickness/thickness_result.h"
#include "report/rows/summary.h"

namespace partscope {

/// The rows that are shown are in the order of `Flaw::Kind`.
Summary summaryOf(const HealthResult& result, const NumberFormat& format);
Summary summaryOf(const SectionResult& result, const NumberFormat& format);
Summary summaryOf(const ThicknessResult& result, const NumberFormat& format);
Summary summaryOf(const SlopeResult& result, const NumberFormat& format);
Summary summaryOf(const Clearance& clearance, const NumberFormat& format);

} // namespace partscope
