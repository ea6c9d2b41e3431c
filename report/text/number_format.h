#pragma once

#include "metrology/measure/reading.h"
#include "report/text/names.h"
#include "report/text/number_text.h"

namespace partscope {

/// Writes figures in one unit, with the decimals that suit something `extent` millimetres across.
struct NumberFormat {
    Unit unit = Unit::Millimetre;
    double extent = 100;

    /// How many millimetres, square millimetres or degrees one shown unit of the quantity is.
    [[nodiscard]] double scale(Quantity quantity = Quantity::Length) const;
    /// "mm", "in²" or "°".
    [[nodiscard]] QString symbol(Quantity quantity = Quantity::Length) const;
    [[nodiscard]] int decimals() const { return decimalsFor(extent, unit); }

    /// Without the unit.
    [[nodiscard]] QString number(double value, Quantity quantity = Quantity::Length) const;
    /// "10.000 mm" or "90.000°".
    [[nodiscard]] QString withSymbol(const QString& number, Quantity quantity = Quantity::Length) const;
    [[nodiscard]] QString length(double length) const { return withSymbol(number(length)); }
    /// A length without its unit and its trailing zeros.
    [[nodiscard]] QString brief(double length) const { return shortText(length / scale(), decimals()); }
    [[nodiscard]] QString point(const glm::dvec3& point, const QString& separator = ", ") const;
    /// As on a drawing: "Ø10.000 mm", "R5.000 mm", "≈ 12.300 mm", "90.000°".
    [[nodiscard]] QString figure(const Reading::Figure& figure) const;
};

/// With the decimals for a size of `bounds`.
inline NumberFormat formatFor(const Box& bounds, Unit unit = Unit::Millimetre) {
    return bounds.empty() ? NumberFormat{unit} : NumberFormat{unit, bounds.diagonal()};
}

QString directionText(const glm::dvec3& direction);

} // namespace partscope
