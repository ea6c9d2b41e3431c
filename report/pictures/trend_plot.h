#pragma once

#include "metrology/series.h"
#include "report/text/number_format.h"

#include <QPainter>

namespace partscope {

/// The values part by part, with their mean and limits. `text` is the colour of axes and numbers; nothing paints a
/// background.
void drawTrend(QPainter& painter, const QRectF& area, const Trend& trend, const NumberFormat& format,
               const QColor& text);

} // namespace partscope
