#include "report/pictures/trend_plot.h"

#include "render/annotation/overlay_painter.h"
#include "report/pictures/chart.h"

namespace partscope {
namespace {

/// Around the values and limits, with some room. It is empty if there are neither.
glm::dvec2 rangeOf(const Trend& trend) {
    std::vector<std::optional<double>> shown = trend.values;
    shown.insert(shown.end(), {trend.lowerLimit, trend.upperLimit});
    const bool fromZero = trend.check.isWholeSurface() || isZone(trend.check.quantity);
    glm::dvec2 range = fromZero ? glm::dvec2(0) : glm::dvec2(INFINITY, -INFINITY);
    for (const std::optional<double>& value : shown) {
        range = {std::min(range.x, value.value_or(range.x)), std::max(range.y, value.value_or(range.y))};
    }
    const double room = std::max(0.12 * (range.y - range.x), 1e-3);
    return range + glm::dvec2(fromZero ? 0 : -room, room);
}

} // namespace

void drawTrend(QPainter& painter, const QRectF& area, const Trend& trend, const NumberFormat& format,
               const QColor& text) {
    const glm::dvec2 range = rangeOf(trend);
    if (trend.values.empty() || !(range.x < range.y)) {
        return;
    }
    const QFontMetricsF metrics(painter.font(), painter.device());
    const double line = metrics.height();
    const double scale = format.scale(trend.check.quantity);
    const int decimals = format.decimals() + 2;
    const std::vector<double> ticks = ticksBetween(range.x / scale, range.y / scale, area.height() / (1.7 * line), 0);
    double left = 2 * line;
    for (const double tick : ticks) {
        left = std::max(left, metrics.horizontalAdvance(tickText(tick, decimals)));
    }
    const QRectF plot = area.adjusted(left + 6, line / 2, -line / 2, -line - 5);
    const auto count = static_cast<double>(trend.values.size());
    const auto xOf = [&](double number) { return plot.left() + plot.width() * (number - 0.5) / count; };
    const auto yOf = [&](double value) {
        return plot.bottom() - plot.height() * (value - range.x) / (range.y - range.x);
    };
    const auto rule = [&](const std::optional<double>& value, const QPen& pen) {
        if (value) {
            painter.setPen(pen);
            painter.drawLine(QPointF(plot.left(), yOf(*value)), QPointF(plot.right(), yOf(*value)));
        }
    };
    const int brightness = text.lightnessF() > 0.5 ? 165 : 100;
    const QColor good = ink::picked.lighter(brightness);
    const QColor bad = ink::fail.lighter(brightness);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const double tick : ticks) {
        rule(tick * scale, QPen(faded(text, 0.12F), 1));
        painter.setPen(text);
        drawTextAt(painter, {plot.left() - 5, yOf(tick * scale)}, Qt::AlignRight | Qt::AlignVCenter,
                   tickText(tick, decimals));
    }
    painter.setPen(QPen(text, 1));
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());
    for (const double number : ticksBetween(1, count, plot.width() / (2.5 * line), 1)) {
        drawTextAt(painter, {xOf(number), plot.bottom() + 4}, Qt::AlignHCenter | Qt::AlignTop, tickText(number, 0));
    }
    rule(trend.lowerLimit, QPen(bad, 1.2, Qt::DashLine));
    rule(trend.upperLimit, QPen(bad, 1.2, Qt::DashLine));
    rule(trend.mean, QPen(faded(text, 0.6F), 1, Qt::DotLine));

    const auto at = [&](std::size_t i) { return QPointF(xOf(static_cast<double>(i + 1)), yOf(*trend.values[i])); };
    painter.setPen(QPen(faded(good, 0.6F), 1.2));
    for (std::size_t i = 1; i < trend.values.size(); ++i) {
        if (trend.values[i - 1] && trend.values[i]) {
            painter.drawLine(at(i - 1), at(i));
        }
    }
    painter.setPen(Qt::NoPen);
    const double radius = std::clamp(plot.width() / count / 3, 1.2, 3.0);
    for (std::size_t i = 0; i < trend.values.size(); ++i) {
        const std::optional<double>& value = trend.values[i];
        if (value && (*value < trend.lowerLimit.value_or(*value) || *value > trend.upperLimit.value_or(*value))) {
            painter.fillRect(QRectF(at(i) - QPointF(3.5, 3.5), QSizeF(7, 7)), bad);
        } else if (value) {
            painter.setBrush(good);
            painter.drawEllipse(at(i), radius, radius);
        }
    }
    painter.restore();
}

} // namespace partscope
