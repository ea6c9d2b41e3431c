#pragma once

#include "report/series.h"
#include "scene/number_format.h"

/// Checks as people read them. Numbers are without their unit, and a missing one is a dash.
namespace partscope {

QString valueText(Quantity quantity, const std::optional<double>& value, const NumberFormat& format);

/// With a plus sign too.
QString signedText(Quantity quantity, const std::optional<double>& value, const NumberFormat& format);

/// Signed if it is a deviation.
QString actualText(const Check& check, const NumberFormat& format);

/// "±0.100", "+0.050 / 0.000" or "≤ 0.020".
QString toleranceText(const Dimension& dimension, const NumberFormat& format);

/// The dimension's name, or its quantity's if it has none.
QString titleOf(const Dimension& dimension);
/// "Bore (mm)".
QString titleWithUnit(const Dimension& dimension, Unit unit);

/// The name of its quantity; for the whole surface, "Largest deviation".
QString quantityText(const Dimension& dimension);

/// The names of the checks that have this verdict.
QStringList titlesOf(std::span<const Check> checks, Verdict verdict);

/// "Bore: 34.120" for each check that failed or was not measured.
QStringList faultsOf(std::span<const Check> checks, const NumberFormat& format);

/// The standard deviation, with one more decimal than a value.
QString spreadText(const Trend& trend, const NumberFormat& format);

/// A part's verdict, or that its file could not be checked.
QString verdictText(const PartResult& result);

/// For scripts, in every language. Empty for `None`.
QString keyOf(Verdict verdict);

/// Cp or Cpk; "> 99" or "< −99" beyond those.
QString indexText(const std::optional<double>& index);

/// For the size of the scene's nominal.
NumberFormat numberFormatFor(const Scene& plan, Unit unit);

} // namespace partscope
