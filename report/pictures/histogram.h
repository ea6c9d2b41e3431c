#pragma once

#include "compare/deviation/statistics.h"
#include "engine/inspection.h"
#include "render/colour_scale.h"
#include "report/text/number_format.h"

#include <QPainter>

namespace partscope {

struct Histogram {
    DeviationHistogram counts;
    ColourScale scale;
    /// Infinite if there is none.
    double tolerance = 0;
};

/// The colours of the deviation, in steps that are round in `unit`.
ColourScale colourScaleFor(const Inspection& inspection, Unit unit);

/// Its bars have those colours.
Histogram histogramFor(const Inspection& inspection, Unit unit);

/// `text` is the colour of axes and numbers; nothing paints a background. Counts rise by powers of ten, so that a few
/// bad points show beside a million good ones.
void drawHistogram(QPainter& painter, const QRectF& area, const Histogram& histogram, const NumberFormat& format,
                   const QColor& text);

} // namespace partscope
