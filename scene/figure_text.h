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

} // namespace partscope
