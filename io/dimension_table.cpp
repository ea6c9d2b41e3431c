#include "io/dimension_table.h"

#include "io/csv.h"
#include "scene/dimension_text.h"

#include <QCoreApplication>

namespace partscope {
namespace {

struct Heading {
    Q_DECLARE_TR_FUNCTIONS(DimensionTable)
};

std::optional<double> worstResidualOf(const Reading& reading) {
    std::optional<double> worst;
    for (const Feature& feature : reading.features) {
        worst = std::max(worst, feature.rms);
    }
    return worst;
}

QString problemOf(const Dimension& dimension, const Reading& reading) {
    const Reading::Figure* figure = reading.find(dimension.quantity);
    if (!reading.problem.isEmpty() || dimension.quantity == Quantity::Note) {
        return reading.problem;
    }
    if (!figure) {
        return Heading::tr("These features do not give this figure.");
    }
    return figure->approximate ? Heading::tr("The value is approximate.") : QString();
}

} // namespace

QString dimensionsAsCsv(const QList<Dimension>& dimensions, std::span<const Reading> readings, Unit unit,
                        QChar separator) {
    Csv table(separator);
    table.row({Heading::tr("Name"), Heading::tr("Quantity"), Heading::tr("Value"), Heading::tr("Unit"),
               Heading::tr("Nominal"), Heading::tr("Lower"), Heading::tr("Upper"), Heading::tr("Deviation"),
               Heading::tr("Verdict"), Heading::tr("Residual"), Heading::tr("Problem")});
    const Reading unread;
    for (std::size_t i = 0; const Dimension& dimension : dimensions) {
        const Reading& reading = i < readings.size() ? readings[i++] : unread;
        const Reading::Figure* figure = reading.find(dimension.quantity);
        const std::optional<double> value = figure ? std::optional(figure->value) : std::nullopt;
        const std::optional<double> nominal = nominalOf(dimension);
        const auto add = [&](const std::optional<double>& number, Quantity quantity) {
            table.number(number ? std::optional(*number / shownScaleOf(quantity, unit)) : std::nullopt);
        };
        table.text(dimension.name).text(nameOf(dimension.quantity));
        add(value, dimension.quantity);
        table.text(symbolOf(dimension.quantity, unit));
        add(dimension.nominal, dimension.quantity);
        add(dimension.lower, dimension.quantity);
        add(dimension.upper, dimension.quantity);
        add(value && nominal ? std::optional(*value - *nominal) : std::nullopt, dimension.quantity);
        table.text(nameOf(verdictOf(dimension, value)));
        add(worstResidualOf(reading), Quantity::Length);
        table.text(problemOf(dimension, reading)).endRow();
    }
    return table.content();
}

QString holesAsCsv(std::span<const Hole> holes, Unit unit, QChar separator) {
    Csv table(separator);
    table.row({Heading::tr("Hole"), Heading::tr("Diameter"), Heading::tr("Depth"), Heading::tr("Type"),
               Heading::tr("Middle X"), Heading::tr("Middle Y"), Heading::tr("Middle Z"), Heading::tr("Direction X"),
               Heading::tr("Direction Y"), Heading::tr("Direction Z"), Heading::tr("Unit")});
    const double scale = millimetresPer(unit);
    for (double number = 0; const Hole& hole : holes) {
        // Past six digits of a hole's size there is only the rounding of its vertices.
        const double step = std::pow(10, std::floor(std::log10(std::max(hole.diameter, hole.depth) / scale)) - 5);
        const auto length = [&](double millimetres) { return std::round(millimetres / scale / step) * step; };
        const QString withFloor = hole.counterbore ? Heading::tr("Counterbore") : Heading::tr("Blind");
        table.number(++number).number(length(hole.diameter)).number(length(hole.depth));
        table.text(hole.through ? Heading::tr("Through") : withFloor);
        table.number(length(hole.centre.x)).number(length(hole.centre.y)).number(length(hole.centre.z));
        const glm::dvec3 direction = glm::round(hole.direction * 1e6) / 1e6;
        table.number(direction.x).number(direction.y).number(direction.z);
        table.text(symbol(unit)).endRow();
    }
    return table.content();
}

} // namespace partscope
