#include "scene/figure_text.h"

#include <QCoreApplication>
#include <QLocale>

namespace partscope {
namespace {

struct FigureText {
    Q_DECLARE_TR_FUNCTIONS(FigureText)
};

QString reasonFor(Defect defect) {
    switch (defect) {
    case Defect::Cloud:
        return FigureText::tr("none: points enclose nothing");
    case Defect::Holes:
        return FigureText::tr("none: the surface is not closed");
    case Defect::ReversedFaces:
        return FigureText::tr("none: some faces are reversed");
    case Defect::DoubledFaces:
        return FigureText::tr("none: some faces are doubled");
    case Defect::NoThickness:
        return FigureText::tr("none: the surface has no thickness");
    case Defect::None:
        break;
    }
    return {};
}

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

double roundStep(double value) {
    return value > 0 ? std::pow(10, std::floor(std::log10(value))) : 1;
}

QString fixedText(double value, int decimals) {
    // Every odd sixteenth of an inch is a tie in micrometres. A nudge sends it the same way whatever its floats say.
    const double digit = std::pow(10, -decimals);
    const double nudged = value + std::copysign(0.02 * digit, value);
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

QString withTrueMinus(QString number) {
    return number.replace('-', u'−');
}

QString roughly(bool approximate, const QString& text) {
    return approximate ? "≈ " + text : text;
}

QString approximationNote() {
    return FigureText::tr(
        "Turned or stretched like this, a curved CAD part is measured on its triangles, so its size or "
        "area is approximate.");
}

std::vector<FigureRow> describe(const Figures& figures, Unit unit) {
    const double scale = millimetresPer(unit);
    const QString suffix = ' ' + symbol(unit);
    std::vector<FigureRow> rows;
    if (!figures.bounds.empty()) {
        const int decimals = decimalsFor(figures.bounds.diagonal(), unit);
        const auto lengths = [&](const glm::dvec3& values, const QString& separator) {
            QStringList texts;
            for (int axis = 0; axis < 3; ++axis) {
                texts.append(shortText(values[axis] / scale, decimals));
            }
            return roughly(figures.boundsAreApproximate, texts.join(separator) + suffix);
        };
        rows = {{FigureText::tr("Size"), lengths(figures.bounds.size(), " × ")},
                {FigureText::tr("Minimum"), lengths(figures.bounds.min, ", ")},
                {FigureText::tr("Maximum"), lengths(figures.bounds.max, ", ")}};
    }
    if (figures.area) {
        rows.push_back({FigureText::tr("Area"), roughly(figures.areaIsApproximate,
                                                        sixDigitText(*figures.area / (scale * scale)) + suffix + "²")});
        rows.push_back({FigureText::tr("Volume"),
                        figures.volume ? sixDigitText(*figures.volume / (scale * scale * scale)) + suffix + "³"
                                       : reasonFor(figures.defect)});
    }
    const auto addCount = [&](const QString& label, std::size_t count) {
        if (count > 0) {
            rows.push_back({label, countText(count)});
        }
    };
    addCount(FigureText::tr("Parts"), figures.parts);
    addCount(FigureText::tr("Solids"), figures.solids);
    addCount(FigureText::tr("Triangles"), figures.triangles);
    addCount(FigureText::tr("Points"), figures.points);
    return rows;
}

} // namespace partscope
