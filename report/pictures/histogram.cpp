#include "report/pictures/histogram.h"

#include "render/annotation/overlay_painter.h"
#include "report/pictures/chart.h"

namespace partscope {
namespace {

QString powerOfTenText(int power) {
    return QString::number(std::pow(10, power % 3)) + std::array{"", "k", "M", "G"}[std::min(power / 3, 3)];
}

/// No scale is drawn wider than this, so that its steps stay finite.
constexpr double widestScale = 1e12;

double furthestOf(const Inspection& inspection) {
    const DeviationStatistics figures = inspection.measurement->statistics.value_or(DeviationStatistics());
    return std::min(widestScale, std::max({1e-4, figures.max, -figures.min}));
}

/// Strays must not take the colours from the part's own faults.
double largestOf(const Inspection& inspection) {
    return std::clamp(std::abs(inspection.measurement->largest().value_or(0)), 1e-4, widestScale);
}

/// Half the width of the pale band about zero.
double bandOf(const Inspection& inspection, Unit unit) {
    const double perUnit = millimetresPer(unit);
    const double tolerance = inspection.findings.tolerance;
    return std::isfinite(tolerance)
               ? std::min(widestScale, tolerance)
               : perUnit *
                     roundAbove(std::max(largestOf(inspection) / 10, inspection.findings.quality.noise) / perUnit);
}

} // namespace

ColourScale colourScaleFor(const Inspection& inspection, Unit unit) {
    return deviationScale(bandOf(inspection, unit), largestOf(inspection), millimetresPer(unit));
}

Histogram histogramFor(const Inspection& inspection, Unit unit) {
    const double tolerance = inspection.findings.tolerance;
    const double furthest = furthestOf(inspection);
    const double band = bandOf(inspection, unit);
    // A whole number of bars within the tolerance gives each one colour.
    const double reach = std::max(1.5 * band, 1.04 * furthest);
    constexpr double barsEachWay = 40;
    const double within = std::floor(barsEachWay * band / reach);
    const double step = within >= 1 ? band / within : reach / barsEachWay;
    const double bars = std::ceil(reach / step);
    return {histogramOf(inspection.measurement->evenDeviation(), -bars * step, bars * step,
                        static_cast<std::size_t>(2 * bars)),
            colourScaleFor(inspection, unit), tolerance};
}

void drawHistogram(QPainter& painter, const QRectF& area, const Histogram& histogram, const NumberFormat& format,
                   const QColor& text) {
    const DeviationHistogram& counts = histogram.counts;
    if (counts.bins.empty()) {
        return;
    }
    const QFontMetricsF metrics(painter.font(), painter.device());
    const double line = metrics.height();
    const double left = metrics.horizontalAdvance("100k") + 6;
    const QRectF plot = area.adjusted(left, line + 3, -metrics.horizontalAdvance("mm") - 12, -line - 5);
    const double top = std::max(std::log10(static_cast<double>(std::ranges::max(counts.bins)) + 1), 1.0);
    const auto xOf = [&](double value) {
        return plot.left() + plot.width() * (value - counts.low) / (counts.high - counts.low);
    };
    // A bar of one point has a height too.
    const auto yOf = [&](double power) { return plot.bottom() - plot.height() * (power + 0.3) / (top + 0.3); };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const int stride = static_cast<int>(std::ceil(line * (top + 0.3) / std::max(plot.height(), 1.0)));
    for (int power = 0; power <= top; power += std::max(stride, 1)) {
        painter.setPen(QPen(faded(text, 0.12F), 1));
        painter.drawLine(QPointF(plot.left(), yOf(power)), QPointF(plot.right(), yOf(power)));
        painter.setPen(text);
        drawTextAt(painter, {plot.left() - 5, yOf(power)}, Qt::AlignRight | Qt::AlignVCenter, powerOfTenText(power));
    }
    const double step = (counts.high - counts.low) / static_cast<double>(counts.bins.size());
    painter.setPen(QPen(faded(text, 0.35F), 0.5));
    for (double low = counts.low; const std::size_t count : counts.bins) {
        if (count > 0) {
            painter.setBrush(toQColor(histogram.scale.colourOf(low + step / 2)));
            painter.drawRect(QRectF(QPointF(xOf(low), yOf(std::log10(static_cast<double>(count)))),
                                    QPointF(xOf(low + step), plot.bottom())));
        }
        low += step;
    }
    painter.setPen(QPen(text, 1));
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());
    const double scale = format.scale();
    const int decimals = format.decimals() + 2;
    const auto drawTick = [&](double x, const QString& label) {
        const QPointF foot(x, plot.bottom());
        painter.drawLine(foot, foot + QPointF(0, 3));
        drawTextAt(painter, foot + QPointF(0, 4), Qt::AlignHCenter | Qt::AlignTop, label);
    };
    const QString lowest = tickText(counts.low / scale, format.decimals());
    drawTick(plot.left(), lowest);
    drawTick(plot.right(), tickText(counts.high / scale, format.decimals()));
    for (const double tick : ticksBetween(counts.low / scale, counts.high / scale, plot.width() / (4.5 * line), 0)) {
        const QString label = tickText(tick, decimals);
        const double x = xOf(tick * scale);
        if (std::min(x - plot.left(), plot.right() - x) > metrics.horizontalAdvance(lowest + label) / 2 + 6) {
            drawTick(x, label);
        }
    }
    drawTextAt(painter, plot.bottomRight() + QPointF(5, 0), Qt::AlignLeft | Qt::AlignBottom, format.symbol());
    if (histogram.tolerance <= counts.high) {
        drawTextAt(painter, {xOf(0), plot.top() - 2}, Qt::AlignHCenter | Qt::AlignBottom,
                   "±" + tickText(histogram.tolerance / scale, decimals));
        painter.setPen(QPen(faded(text, 0.7F), 1, Qt::DashLine));
        for (const double x : {xOf(-histogram.tolerance), xOf(histogram.tolerance)}) {
            painter.drawLine(QPointF(x, plot.top()), QPointF(x, plot.bottom()));
        }
    }
    painter.restore();
}

} // namespace partscope
