#pragma once

#include "metrology/series.h"
#include "report/text/number_format.h"

/// Checks as people read them. Numbers are without their unit, and a missing one is a dash.
namespace partscope {

QString valueText(Quantity quantity, const std::optional<double>& value, const NumberFormat& format);

/// With a plus sign too.
QString signedText(Quantity quantity, const std::optional<double>& value, const NumberFormat& format);

/// Signed if it is a deviation.
QString actualText(const Check& check, const NumberFormat& format);

/// With its unit; or a word for why there is no value. Empty for a note.
QString answerText(const Check& check, const NumberFormat& format);

/// "±0.100", "+0.050 / 0.000" or "≤ 0.020".
QString toleranceText(const Dimension& dimension, const NumberFormat& format);

/// "Bore (mm)".
QString titleWithUnit(const Dimension& dimension, const NumberFormat& format);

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

/// Its error, or else its warnings.
QStringList remarksOf(const PartResult& result);

/// "SHA-256 " and the digits, or why there are none.
QString checksumText(const QString& checksum);

/// Cp or Cpk; "> 99" or "< −99" beyond those.
QString indexText(const std::optional<double>& index);

} // namespace partscope
