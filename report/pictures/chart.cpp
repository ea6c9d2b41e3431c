#include "report/pictures/chart.h"

#include "render/colour_scale.h"
#include "report/text/number_text.h"

#include <cmath>

namespace partscope {

std::vector<double> ticksBetween(double low, double high, double most, double finest) {
    const double step = roundAbove(std::max((high - low) / std::max(most - 1, 1.0), finest));
    std::vector<double> ticks;
    for (double count = std::ceil(low / step - 1e-9); count * step <= high + 1e-9 * step && ticks.size() < 100;
         ++count) {
        ticks.push_back(count * step);
    }
    return ticks;
}

QString tickText(double value, int decimals) {
    return withTrueMinus(shortText(value, decimals));
}

QColor faded(QColor colour, float opacity) {
    colour.setAlphaF(opacity);
    return colour;
}

void drawTextAt(QPainter& painter, QPointF point, Qt::Alignment alignment, const QString& text) {
    painter.drawText(QRectF(point, QSizeF(0.01, 0.01)),
                     static_cast<int>(alignment) | Qt::TextDontClip | Qt::TextSingleLine, text);
}

} // namespace partscope
