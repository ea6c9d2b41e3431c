#pragma once

#include "scene/dimension_text.h"

namespace partscope {

/// Writes figures in one unit, with the decimals that suit something `extent` millimetres across.
struct NumberFormat {
    Unit unit = Unit::Millimetre;
    double extent = 100;

    [[nodiscard]] int decimals() const;
    /// Without the unit.
    [[nodiscard]] QString number(double length) const;
    [[nodiscard]] QString length(double length) const;
    [[nodiscard]] QString point(const glm::dvec3& point) const;
    [[nodiscard]] QString figure(const Reading::Figure& figure) const { return figureText(figure, unit, extent); }
};

QString directionText(const glm::dvec3& direction);

} // namespace partscope
