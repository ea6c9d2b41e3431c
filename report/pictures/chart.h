#pragma once

#include <QPainter>

#include <vector>

/// What the histogram and the trend plot share.
namespace partscope {

/// At most `most` round numbers from `low` to `high`, at least `finest` apart.
std::vector<double> ticksBetween(double low, double high, double most, double finest);

/// With a true minus sign.
QString tickText(double value, int decimals);

QColor faded(QColor colour, float opacity);

/// One line, which `alignment` sets beside, above or below the point.
void drawTextAt(QPainter& painter, QPointF point, Qt::Alignment alignment, const QString& text);

} // namespace partscope
