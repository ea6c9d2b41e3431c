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

/// With the limits divided by `perUnit`.
Legend legendOf(const ColourScale& scale, const QString& title, double perUnit, int decimals,
                const QString& noValue = {});

enum class LegendCorner { TopLeft, BottomRight };

QRectF legendArea(OverlayPainter& pad, const ColourScale& scale, const Legend& legend, LegendCorner corner);
void drawLegend(OverlayPainter& pad, const ColourScale& scale, const Legend& legend,
                LegendCorner corner = LegendCorner::BottomRight);

} // namespace partscope
