#pragma once

#include "render/annotation/legend.h"
#include "report/text/number_format.h"

namespace partscope {

/// Of a scale of lengths. `title` has a place for their unit.
Legend legendOf(const ColourScale& scale, const QString& title, const QString& noValue, const NumberFormat& format);

Legend deviationLegendOf(const ColourScale& scale, const NumberFormat& format);

} // namespace partscope
