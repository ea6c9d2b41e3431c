#pragma once

#include <QString>

#include <array>
#include <optional>

namespace partscope {

enum class Unit { Micrometre, Millimetre, Centimetre, Metre, Inch, Foot };

inline constexpr std::array allUnits{Unit::Micrometre, Unit::Millimetre, Unit::Centimetre,
                                     Unit::Metre,      Unit::Inch,       Unit::Foot};

double millimetresPer(Unit unit);

/// "um", "mm", "cm", "m", "in" or "ft".
QString symbol(Unit unit);
std::optional<Unit> unitWithSymbol(const QString& text);

/// The power of ten nearest below `value`: a step that gives round numbers.
double roundStep(double value);

/// The symbol of the unit that is this long, or else the length itself: "12.5 mm".
QString unitName(double millimetres);
/// The reverse.
double millimetresNamed(const QString& name);

} // namespace partscope
