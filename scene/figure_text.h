#pragma once

#include "scene/figures.h"

namespace partscope {

struct FigureRow {
    QString label;
    QString value;
};

/// The figures as people read them, in `unit`.
std::vector<FigureRow> describe(const Figures& figures, Unit unit);

/// What "≈" before a figure means.
QString approximationNote();

/// The decimals that suit lengths on something `extent` millimetres across: micrometres, or finer for a tiny part.
int decimalsFor(double extent, Unit unit);

/// The power of ten nearest below `value`: a step that gives round numbers.
double roundStep(double value);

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

/// With the minus sign of print, which scripts do not read.
QString withTrueMinus(QString number);

/// "≈ " before the text if need be.
QString roughly(bool approximate, const QString& text);

} // namespace partscope
