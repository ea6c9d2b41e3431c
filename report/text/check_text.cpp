#include "report/text/check_text.h"

#include "report/text/names.h"
#include "report/text/number_text.h"
#include "translations/diagnostic_text.h"

namespace partscope {
namespace {

QString withPlus(const QString& number) {
    return number.toDouble() > 0 ? '+' + number : number;
}

} // namespace

QString valueText(Quantity quantity, const std::optional<double>& value, const NumberFormat& format) {
    return value ? withTrueMinus(format.number(*value, quantity)) : "–";
}

QString signedText(Quantity quantity, const std::optional<double>& value, const NumberFormat& format) {
    return withPlus(valueText(quantity, value, format));
}

QString actualText(const Check& check, const NumberFormat& format) {
    const Quantity quantity = check.dimension.quantity;
    QString text = valueText(quantity, check.actual, format);
    for (const std::optional<double>& limit : {check.dimension.lower, check.dimension.upper}) {
        // A value that fails must not look the same as its limit.
        if (check.verdict == Verdict::Fail && limit && check.actual &&
            text == valueText(quantity, check.nominal.value_or(0) + *limit, format)) {
            text = withTrueMinus(fixedText(*check.actual / format.scale(quantity), format.decimals() + 2));
        }
    }
    return quantity == Quantity::Deviation ? withPlus(text) : text;
}

QString answerText(const Check& check, const NumberFormat& format) {
    if (check.actual) {
        const Quantity quantity = check.dimension.quantity;
        // The sign of a diameter or radius, and the unit, stand around the digits.
        const QString digits = format.number(*check.actual, quantity);
        const QString exact = actualText(check, format).remove('+').replace(u'−', '-');
        return format.figure({quantity, *check.actual, check.approximate}).replace(digits, exact);
    }
    if (!check.problem) {
        return {};
    }
    return check.problem->code == "feature_lost" ? Report::tr("Lost") : nameOf(Verdict::NotMeasured);
}

QString toleranceText(const Dimension& dimension, const NumberFormat& format) {
    const Quantity quantity = dimension.quantity;
    const std::optional<double>& lower = dimension.lower;
    const std::optional<double>& upper = dimension.upper;
    if (upper && isZone(quantity) && lower.value_or(0) <= 0) {
        return "≤ " + valueText(quantity, *upper + dimension.nominal.value_or(0), format);
    }
    if (!lower && !upper) {
        return "–";
    }
    if (lower && upper && *lower == -*upper) {
        return "±" + valueText(quantity, upper, format);
    }
    return signedText(quantity, upper, format) + " / " + signedText(quantity, lower, format);
}

QString titleWithUnit(const Dimension& dimension, const NumberFormat& format) {
    return titleOf(dimension) + " (" + format.symbol(dimension.quantity) + ')';
}

QString quantityText(const Dimension& dimension) {
    return dimension.isWholeSurface() ? Report::tr("Largest deviation") : nameOf(dimension.quantity);
}

QStringList titlesOf(std::span<const Check> checks, Verdict verdict) {
    QStringList titles;
    for (const Check& check : checks) {
        if (check.verdict == verdict) {
            titles.append(titleOf(check.dimension));
        }
    }
    return titles;
}

QStringList faultsOf(std::span<const Check> checks, const NumberFormat& format) {
    QStringList faults;
    for (const Check& check : checks) {
        if (!passes(check.verdict)) {
            faults.append(titleOf(check.dimension) + ": " +
                          (check.actual ? actualText(check, format) : nameOf(check.verdict)));
            if (check.dimension.isWholeSurface() && check.verdict == Verdict::Fail && !check.ends.empty()) {
                faults.back() = Report::tr("%1 at %2").arg(faults.back(), format.point(check.ends.front()));
            }
        }
    }
    return faults;
}

QString spreadText(const Trend& trend, const NumberFormat& format) {
    return trend.sd ? fixedText(*trend.sd / format.scale(trend.dimension.quantity), format.decimals() + 1) : "–";
}

QString verdictText(const PartResult& result) {
    return result.error ? Report::tr("Error") : nameOf(result.findings.verdict);
}

QStringList remarksOf(const PartResult& result) {
    return textsOf(result.error ? Diagnostics{*result.error} : result.findings.warnings);
}

QString checksumText(const QString& checksum) {
    return checksum.isEmpty() ? Report::tr("The file has changed since it was read, so it has no checksum.")
                              : "SHA-256 " + checksum;
}

QString indexText(const std::optional<double>& index) {
    if (index && std::abs(*index) > 99) {
        return *index > 0 ? "> 99" : "< −99";
    }
    return index ? withTrueMinus(fixedText(*index, 2)) : "–";
}

} // namespace partscope
