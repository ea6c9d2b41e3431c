#include "scene/figure_text.h"

#include <QCoreApplication>
#include <QLocale>

namespace partscope {
namespace {

struct Message {
    Q_DECLARE_TR_FUNCTIONS(Figures)
};

QString reasonFor(Defect defect) {
    switch (defect) {
    case Defect::Cloud:
        return Message::tr("none: points enclose nothing");
    case Defect::Holes:
        return Message::tr("none: the surface is not closed");
    case Defect::ReversedFaces:
        return Message::tr("none: some faces are reversed");
    case Defect::DoubledFaces:
        return Message::tr("none: some faces are doubled");
    case Defect::NoThickness:
        return Message::tr("none: the surface has no thickness");
    case Defect::None:
        break;
    }
    return {};
}

/// A narrow space groups digits without meaning a decimal sign anywhere.
QString grouped(double whole) {
    return QLocale(QLocale::English).toString(whole, 'f', 0).replace(',', u'\u202F');
}

QString sixDigits(double value) {
    const int whole = value > 0 ? static_cast<int>(std::floor(std::log10(value))) + 1 : 1;
    if (whole > 12 || whole < -6) {
        return QString::number(value, 'g', 6);
    }
    return whole > 6 ? grouped(value) : shortText(value, 6 - whole);
}

} // namespace

int decimalsFor(double extent, Unit unit) {
    const auto decimalsOf = [&](double step) {
        return static_cast<int>(std::ceil(-std::log10(step / millimetresPer(unit)) - 0.5));
    };
    const int sixDigitsWorth = decimalsOf(std::max(extent, 1e-6) * 1e-5);
    return std::clamp(extent > 10'000 ? sixDigitsWorth : std::max(sixDigitsWorth - 1, decimalsOf(1e-3)), 0, 12);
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

QString approximationNote() {
    return Message::tr("Turned or stretched like this, a curved CAD part is measured on its triangles, so its size or "
                       "area is approximate.");
}

std::vector<FigureRow> describe(const Figures& figures, Unit unit) {
    const double scale = millimetresPer(unit);
    const QString suffix = ' ' + symbol(unit);
    const auto about = [](bool approximate) { return QString(approximate ? "≈ " : ""); };
    std::vector<FigureRow> rows;
    if (!figures.bounds.empty()) {
        const int decimals = decimalsFor(figures.bounds.diagonal(), unit);
        const auto lengths = [&](const glm::dvec3& values, const QString& separator) {
            QStringList texts;
            for (int axis = 0; axis < 3; ++axis) {
                texts.append(shortText(values[axis] / scale, decimals));
            }
            return about(figures.boundsAreApproximate) + texts.join(separator) + suffix;
        };
        rows = {{Message::tr("Size"), lengths(figures.bounds.size(), " × ")},
                {Message::tr("Minimum"), lengths(figures.bounds.min, ", ")},
                {Message::tr("Maximum"), lengths(figures.bounds.max, ", ")}};
    }
    if (figures.area) {
        rows.push_back({Message::tr("Area"),
                        about(figures.areaIsApproximate) + sixDigits(*figures.area / (scale * scale)) + suffix + "²"});
        rows.push_back({Message::tr("Volume"), figures.volume
                                                   ? sixDigits(*figures.volume / (scale * scale * scale)) + suffix + "³"
                                                   : reasonFor(figures.defect)});
    }
    const auto addCount = [&](const QString& label, std::size_t count) {
        if (count > 0) {
            rows.push_back({label, grouped(static_cast<double>(count))});
        }
    };
    addCount(Message::tr("Parts"), figures.parts);
    addCount(Message::tr("Solids"), figures.solids);
    addCount(Message::tr("Triangles"), figures.triangles);
    addCount(Message::tr("Points"), figures.points);
    return rows;
}

} // namespace partscope
