#pragma once

#include "scene/unit.h"

namespace partscope {

/// The decimals that suit lengths on something `extent` millimetres across: micrometres, or finer for a tiny part.
int decimalsFor(double extent, Unit unit);

/// With a point whatever the locale, and never "-0".
QString fixedText(double value, int decimals);

/// The same without trailing zeros.
QString shortText(double value, int decimals);

/// Six significant digits, or all the whole ones in groups of three.
QString sixDigitText(double value);
/// For one of several figures: with the decimals of the `largest`, so that what is only rounding beside that is zero.
QString sixDigitText(double value, double largest);

/// In groups of three digits.
QString countText(std::size_t count);

/// Never 0% or 100% unless it is exactly so.
QString percentText(double fraction);

/// Of a share that was sampled, in whole percent.
QString sampledPercentText(double fraction);
/// With the minus sign of print, which scripts do not read.
QString withTrueMinus(QString number);

/// "≈ " before the text if need be.
QString roughly(bool approximate, const QString& text);

} // namespace partscope
