#include "report/text/number_format.h"

namespace partscope {

double NumberFormat::scale(Quantity quantity) const {
    return quantity == Quantity::Angle ? 1 : std::pow(millimetresPer(unit), quantity == Quantity::Area ? 2 : 1);
}

QString NumberFormat::symbol(Quantity quantity) const {
    if (quantity == Quantity::Note) {
        return {};
    }
    return quantity == Quantity::Angle ? "°" : partscope::symbol(unit) + (quantity == Quantity::Area ? "²" : "");
}

QString NumberFormat::number(double value, Quantity quantity) const {
    const double shown = value / scale(quantity);
    int digits = quantity == Quantity::Angle ? 3 : decimals();
    if (quantity == Quantity::Area && shown > 0) {
        // A small area in a large unit keeps four digits.
        digits = static_cast<int>(std::clamp<double>(3 - std::floor(std::log10(shown)), digits, 18));
    }
    return fixedText(shown, digits);
}

QString NumberFormat::withSymbol(const QString& number, Quantity quantity) const {
    return number + (quantity == Quantity::Angle ? "" : " ") + symbol(quantity);
}

QString NumberFormat::point(const glm::dvec3& point, const QString& separator) const {
    return QStringList{brief(point.x), brief(point.y), brief(point.z)}.join(separator) + ' ' + symbol();
}

QString NumberFormat::figure(const Reading::Figure& figure) const {
    const Quantity quantity = figure.quantity;
    const QString sign = quantity == Quantity::Diameter ? "Ø" : (quantity == Quantity::Radius ? "R" : "");
    const QString digits = number(figure.value, quantity);
    const QString plus = quantity == Quantity::Deviation && digits.toDouble() > 0 ? "+" : "";
    return roughly(figure.approximate, withSymbol(sign + plus + digits, quantity));
}

QString directionText(const glm::dvec3& direction) {
    return QString("%1, %2, %3").arg(shortText(direction.x, 4), shortText(direction.y, 4), shortText(direction.z, 4));
}

} // namespace partscope
