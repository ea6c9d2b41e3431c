#pragma once

#include "metrology/check_result.h"
#include "report/text/number_format.h"

#include <QPainter>

namespace partscope {

/// Whether it has a cross-section for a polar plot, or axes for a target plot.
bool hasPlot(const CheckResult& result);

/// `text` is the colour of lines and numbers; nothing paints a background.
void drawCheckPlot(QPainter& painter, const QRectF& area, const CheckResult& result, const NumberFormat& format,
                   const QColor& text);

} // namespace partscope
