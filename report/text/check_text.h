#pragma once

#include "metrology/series.h"
#include "render/annotation/control_frame.h"
#include "report/text/number_format.h"

/// Checks as people read them. Numbers are without their unit, and a missing one is a dash.
namespace partscope {

QString valueText(Quantity quantity, const std::optional<double>& value, const NumberFormat& format);

/// With a plus sign too.
QString signedText(Quantity quantity, const std::optional<double>& value, const NumberFormat& format);

/// Signed if it is a deviation.
QString actualText(const CheckResult& result, const NumberFormat& format);

/// With its unit; or a word for why there is no value. Empty for a note.
QString answerText(const CheckResult& result, const NumberFormat& format);

/// "±0.100", "+0.050 / 0.000" or "≤ 0.020".
QString toleranceText(const Check& check, const NumberFormat& format);

/// "Bore (mm)".
QString titleWithUnit(const Check& check, const NumberFormat& format);

/// The name of its quantity; for the whole surface, "Largest deviation".
QString quantityText(const Check& check);

/// For a position or a profile without datums, what it is held against instead. Otherwise empty.
QString datumRemark(const Check& check);
/// All that the table's columns leave out: its frame, two-point sizes, bonus, uncertainty and coverage, or its problem.
QString detailText(const CheckResult& result, const NumberFormat& format);

/// The same without the frame.
QStringList remarksOf(const CheckResult& result, const NumberFormat& format);
/// And without bonus and coverage too.
QStringList qualifiersOf(const CheckResult& result, const NumberFormat& format);
/// Its frame in plain letters: "4× Position Ø0.2(M) | A | B".
QString requirementText(const CheckResult& result, const NumberFormat& format);
/// Empty unless it is waived.
QString waiverText(const Check& check);
/// People are shown the two-point size or the envelope that fails a size, rather than a fit that is within its limits.
CheckResult withDecidingValue(CheckResult result);
/// That value, or a word for why there is none.
QString decidingText(const CheckResult& result, const NumberFormat& format);
/// "62%".
QString usedText(const CheckResult& result);
/// As it stands on a drawing, with its answer.
ControlFrame controlFrameOf(const CheckResult& result, const NumberFormat& format);

/// The names of the checks that have this verdict. Here and below, a fault that is waived is none.
QStringList titlesOf(std::span<const CheckResult> checks, Verdict verdict);

/// "Bore: 34.120" for each check that failed or was not measured.
QStringList faultsOf(std::span<const CheckResult> checks, const NumberFormat& format);

/// The standard deviation, with one more decimal than a value.
QString spreadText(const Trend& trend, const NumberFormat& format);

/// A part's verdict, or that its file could not be checked.
QString verdictText(const PartResult& result);

/// Its error, or else its warnings.
QStringList remarksOf(const PartResult& result);

/// "SHA-256 " and the digits, or why there are none.
QString checksumText(const QString& checksum);

/// Cp, Cpk, Pp or Ppk; "> 99" or "< −99" beyond those.
QString indexText(const std::optional<double>& index);

} // namespace partscope
