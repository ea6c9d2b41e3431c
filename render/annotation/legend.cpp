#include "render/annotation/legend.h"

namespace partscope {
namespace {

constexpr double margin = 10;
constexpr double band = 22;
constexpr double textLeft = margin + 26;

} // namespace

QRectF legendArea(OverlayPainter& pad, const ColourScale& scale, const Legend& legend, LegendCorner corner) {
    const QFontMetricsF metrics(pad.painter().font());
    double width = margin + metrics.horizontalAdvance(legend.title);
    for (const QString& text : legend.limits + QStringList{legend.noValue}) {
        width = std::max(width, textLeft + metrics.horizontalAdvance(text));
    }
    const auto bands = static_cast<int>(scale.colours.size());
    QRectF box(0, 0, std::ceil(width + margin),
               2 * margin + band * (bands + 1) + (legend.noValue.isEmpty() ? 0 : band));
    box.moveTopLeft({margin, margin});
    if (corner == LegendCorner::BottomRight) {
        box.moveBottomRight(QPointF(pad.size().width() - margin, pad.size().height() - margin));
    }
    return box;
}

void drawLegend(OverlayPainter& pad, const ColourScale& scale, const Legend& legend, LegendCorner corner) {
    const QRectF box = legendArea(pad, scale, legend, corner);
    const auto bands = static_cast<int>(scale.colours.size());
    QPainter& painter = pad.painter();
    pad.reserve(box);

    painter.save();
    painter.setPen(QColor(200, 206, 216));
    painter.setBrush(QColor(255, 255, 255, 232));
    painter.drawRoundedRect(box, 5, 5);
    painter.translate(box.topLeft());
    painter.setPen(ink::dark);
    const auto write = [&](double left, double middle, const QString& text) {
        painter.drawText(QRectF(left, middle - band / 2, box.width(), band), Qt::AlignVCenter, text);
    };
    write(margin, margin + 7, legend.title);
    for (int i = 0; i < bands; ++i) {
        const double top = margin + band * (bands - i);
        painter.fillRect(QRectF(margin, top, 18, band), toQColor(scale.colours[i]));
        if (i < legend.limits.size()) {
            write(textLeft, top, legend.limits[i]);
        }
    }
    if (!legend.noValue.isEmpty()) {
        const double top = margin + band * (bands + 1) + 8;
        painter.fillRect(QRectF(margin, top, 18, 14), toQColor(noValueColour));
        write(textLeft, top + 7, legend.noValue);
    }
    painter.restore();
}

} // namespace partscope
