#include "report/check_text.h"

#include "report/report_context.h"
#include "scene/figure_text.h"

namespace partscope {
namespace {

QString withPlus(const QString& number) {
    return number.toDouble() > 0 ? '+' + number : number;
}

} // namespace

QString valueText(Quantity quantity, const std::optional<double>& value, const NumberFormat& format) {
    return value ? withTrueMinus(numberText(quantity, *value, format.unit, format.extent)) : "–";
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
            text = withTrueMinus(fixedText(*check.actual / shownScaleOf(quantity, format.unit), format.decimals() + 2));
        }
    }
    return quantity == Quantity::Deviation ? withPlus(text) : text;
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

QString titleOf(const Dimension& dimension) {
    return dimension.name.isEmpty() ? nameOf(dimension.quantity) : dimension.name;
}

QString titleWithUnit(const Dimension& dimension, Unit unit) {
    return titleOf(dimension) + " (" + symbolOf(dimension.quantity, unit) + ')';
}

QString quantityText(const Dimension& dimension) {
    return isWholeSurface(dimension) ? Report::tr("Largest deviation") : nameOf(dimension.quantity);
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
            if (isWholeSurface(check.dimension) && check.verdict == Verdict::Fail && !check.ends.empty()) {
                faults.back() = Report::tr("%1 at %2").arg(faults.back(), format.point(check.ends.front()));
            }
        }
    }
    return faults;
}

QString spreadText(const Trend& trend, const NumberFormat& format) {
    return trend.sd ? fixedText(*trend.sd / shownScaleOf(trend.dimension.quantity, format.unit), format.decimals() + 1)
                    : "–";
}

QString verdictText(const PartResult& result) {
    return result.error.isEmpty() ? nameOf(result.verdict) : Report::tr("Error");
}

QString keyOf(Verdict verdict) {
    return std::array{"", "pass", "fail", "not_measured"}[static_cast<int>(verdict)];
}

QString indexText(const std::optional<double>& index) {
    if (index && std::abs(*index) > 99) {
        return *index > 0 ? "> 99" : "< −99";
    }
    return index ? withTrueMinus(fixedText(*index, 2)) : "–";
}

NumberFormat numberFormatFor(const Scene& plan, Unit unit) {
    Box bounds;
    for (const Instance* instance : nominalInstancesOf(plan)) {
        bounds.add(instance->bounds);
    }
    return {unit, bounds.diagonal()};
}

} // namespace partscope
