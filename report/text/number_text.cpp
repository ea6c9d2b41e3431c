#include "report/text/number_text.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace partscope {
namespace {

/// A narrow space groups digits without meaning a decimal sign anywhere.
QString grouped(double whole) {
    return QLocale(QLocale::English).toString(whole, 'f', 0).replace(',', u'\u202F');
}

} // namespace

int decimalsFor(double extent, Unit unit) {
    const auto decimalsOf = [&](double step) { return std::ceil(-std::log10(step / millimetresPer(unit)) - 0.5); };
    const double sixDigitsWorth = decimalsOf(std::max(1e-6, extent) * 1e-5);
    return static_cast<int>(
        std::clamp(extent > 10'000 ? sixDigitsWorth : std::max(sixDigitsWorth - 1, decimalsOf(1e-3)), 0.0, 12.0));
}

QString fixedText(double value, int decimals) {
    // Every odd sixteenth of an inch is a tie in micrometres. A nudge as small as a float's rounding sends it the same
    // way whatever its floats say.
    const double digit = std::pow(10, -decimals);
    const double nudged = value + std::copysign(std::min(1e-6 * std::abs(value), 0.005 * digit), value);
    return QString::number(std::abs(nudged) < 0.5 * digit ? 0 : nudged, 'f', decimals);
}

QString shortText(double value, int decimals) {
    QString text = fixedText(value, decimals);
    while (text.contains('.') && (text.endsWith('0') || text.endsWith('.'))) {
        text.chop(1);
    }
    return text;
}

QString sixDigitText(double value, double largest) {
    const double whole = largest > 0 ? std::floor(std::log10(largest)) + 1 : 1;
    const double shown = std::abs(value) < 5e-7 * largest ? 0 : value;
    if (whole > 12 || whole < -6) {
        return QString::number(shown, 'g', 6);
    }
    return whole > 6 ? grouped(shown) : shortText(shown, 6 - static_cast<int>(whole));
}

QString sixDigitText(double value) {
    return sixDigitText(value, std::abs(value));
}

QString countText(std::size_t count) {
    return grouped(static_cast<double>(count));
}

QString percentText(double fraction) {
    return shortText(fraction > 0 && fraction < 1 ? std::clamp(100 * fraction, 0.01, 99.99) : 100 * fraction, 2) + '%';
}

QString sampledPercentText(double fraction) {
    const bool partial = fraction > 0 && fraction < 1;
    return roughly(partial, percentText(partial ? std::clamp(std::round(100 * fraction), 1.0, 99.0) / 100 : fraction));
}

QString withTrueMinus(QString number) {
    return number.replace('-', u'−');
}

QString roughly(bool approximate, const QString& text) {
    return approximate ? "≈ " + text : text;
}

} // namespace partscope
