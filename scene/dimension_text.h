#pragma once

#include "scene/reading.h"
#include "scene/unit.h"

#include <QStringList>

namespace partscope {

/// "Diameter", in the user's language.
QString nameOf(Quantity quantity);
QString nameOf(FeatureKind kind);
/// Empty for `Verdict::None`.
QString nameOf(Verdict verdict);

/// For files and scripts, in the order of `FeatureKind`.
QStringList featureKindKeys();

/// How many millimetres, square millimetres or degrees one shown unit of the quantity is.
double shownScaleOf(Quantity quantity, Unit unit);

/// "mm", "in²" or "°".
QString symbolOf(Quantity quantity, Unit unit);
/// "10.000 mm" or "90.000°".
QString withSymbol(const QString& number, Quantity quantity, Unit unit);

/// The number alone, with the decimals that suit a part `extent` millimetres across.
QString numberText(Quantity quantity, double value, Unit unit, double extent);

/// As on a drawing: "Ø10.000 mm", "R5.000 mm", "≈ 12.300 mm", "90.000°".
QString figureText(const Reading::Figure& figure, Unit unit, double extent);

} // namespace partscope
