#pragma once

#include "render/annotation/overlay_painter.h"
#include "render/colour_scale.h"

namespace partscope {

struct Legend {
    /// With the unit.
    QString title;
    /// One for each of the scale's limits.
    QStringList limits;
    /// What grey means; empty if nothing is grey.
    QString noValue;

    bool operator==(const Legend&) const = default;
};

enum class LegendCorner { TopLeft, BottomRight };

QRectF legendArea(OverlayPainter& pad, const ColourScale& scale, const Legend& legend, LegendCorner corner);
void drawLegend(OverlayPainter& pad, const ColourScale& scale, const Legend& legend,
                LegendCorner corner = LegendCorner::BottomRight);

} // namespace partscope
