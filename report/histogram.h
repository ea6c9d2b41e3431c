#pragma once

#include "compare/statistics.h"
#include "render/colour_scale.h"
#include "scene/lettering.h"

#include <QPainter>

namespace partscope {

struct Histogram {
    DeviationHistogram counts;
    ColourScale scale;
    /// Infinite if there is none.
    double tolerance = 0;
};

/// Its scale is also that of the colour map.
Histogram histogramFor(const Deviation& deviation, double tolerance);

/// `text` is the colour of axes and numbers; nothing paints a background. Counts rise by powers of ten, so that a few
/// bad points show beside a million good ones.
void drawHistogram(QPainter& painter, const QRectF& area, const Histogram& histogram, const Lettering& lettering,
                   const QColor& text);

} // namespace partscope
