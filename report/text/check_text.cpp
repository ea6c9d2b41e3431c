#include "report/text/check_text.h"

#include "render/annotation/dimension_drawing.h"
#include "report/text/names.h"
#include "report/text/number_text.h"
#include "scene/pmi/annotated_plan.h"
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

QString actualText(const CheckResult& result, const NumberFormat& format) {
    const Quantity quantity = result.check.quantity;
    QString text = valueText(quantity, result.actual, format);
    for (const std::optional<double>& limit : {result.check.lower, result.check.upper}) {
        // A value that fails must not look the same as its limit.
        if (result.verdict == Verdict::Fail && limit && result.actual &&
            text == valueText(quantity, result.nominal.value_or(0) + *limit, format)) {
            text = withTrueMinus(fixedText(*result.actual / format.scale(quantity), format.decimals() + 2));
        }
    }
    return quantity == Quantity::Deviation ? withPlus(text) : text;
}

QString answerText(const CheckResult& result, const NumberFormat& format) {
    if (result.actual) {
        const Quantity quantity =
            result.round && !isZone(result.check.quantity) ? Quantity::Diameter : result.check.quantity;
        // The sign of a diameter or radius, and the unit, stand around the digits.
        const QString digits = format.number(*result.actual, quantity);
        const QString exact = actualText(result, format).remove('+').replace(u'−', '-');
        return format.figure({quantity, *result.actual, result.approximate}).replace(digits, exact);
    }
    if (!result.problem) {
        return {};
    }
    return result.problem->code == "feature_lost" ? Report::tr("Lost") : nameOf(Verdict::NotMeasured);
}

QString toleranceText(const Check& check, const NumberFormat& format) {
    const Quantity quantity = check.quantity;
    const std::optional<double>& lower = check.lower;
    const std::optional<double>& upper = check.upper;
    if (upper && isZone(quantity) && lower.value_or(0) <= 0) {
        return "≤ " + valueText(quantity, *upper + check.nominal.value_or(0), format);
    }
    if (!lower && !upper) {
        return "–";
    }
    if (lower && upper && *lower == -*upper) {
        return "±" + valueText(quantity, upper, format);
    }
    return signedText(quantity, upper, format) + " / " + signedText(quantity, lower, format);
}

QString titleWithUnit(const Check& check, const NumberFormat& format) {
    return titleOf(check) + " (" + format.symbol(check.quantity) + ')';
}

QString quantityText(const Check& check) {
    return check.isWholeSurface() ? Report::tr("Largest deviation") : nameOf(check.quantity);
}

QString datumRemark(const Check& check) {
    const bool locates = check.quantity == Quantity::Position || check.quantity == Quantity::Profile ||
                         check.quantity == Quantity::LineProfile;
    if (!locates || !check.datums.empty() || check.caveat == Caveat::NoDatum) {
        return {};
    }
    return check.asAligned ? Report::tr("no datums: as aligned") : Report::tr("no datums: best fit");
}

CheckResult withDecidingValue(CheckResult result) {
    result.actual = decidingValueOf(result);
    return result;
}

QString decidingText(const CheckResult& result, const NumberFormat& format) {
    return result.actual
               ? actualText(withDecidingValue(result), format) + (result.check.quantity == Quantity::Angle ? "°" : "")
               : answerText(result, format);
}

QString usedText(const CheckResult& result) {
    // What fails must not read as 100%.
    const double percent = 100 * result.used.value_or(0);
    return !result.used
               ? "–"
               : (percent > 999 ? "> 999%"
                                : QString::number(percent > 100.01 ? std::ceil(percent) : std::round(percent)) + '%');
}

ControlFrame controlFrameOf(const CheckResult& result, const NumberFormat& format) {
    const Check& check = result.check;
    const auto marked = [](QString text, Modifier modifier) {
        return modifier == Modifier::None ? text : text.append(modifier == Modifier::M ? u'Ⓜ' : u'Ⓛ');
    };
    const auto brief = [&](double length) { return withTrueMinus(format.brief(length)); };
    ControlFrame frame{.heading = titleOf(check),
                       .colour = colourOf(result.isWaived() ? Verdict::NotMeasured : result.verdict)};
    const QString count = result.count > 1 ? QString("%1× ").arg(result.count) : QString();
    const QString sign = check.quantity == Quantity::Radius ? "R" : (result.round ? "⌀" : "");
    if (isZone(check.quantity)) {
        QString zone =
            marked(sign + (check.upper ? brief(*check.upper + check.nominal.value_or(0)) : "–"), check.modifier);
        zone += check.projected ? "Ⓟ" + brief(std::abs(*check.projected)) : QString();
        frame.cells = {zone + (check.outside ? "Ⓤ" + brief(*check.outside) : QString())};
        frame.symbol = check.quantity;
        frame.heading.prepend(frame.heading.startsWith(count) ? QString() : count);
        for (const DatumReference& datum : check.datums) {
            frame.cells.append(marked(QString::fromStdString(textOf(DatumReference{datum.labels})), datum.modifier));
        }
    } else if (result.nominal) {
        const QString limits = !check.fit.empty() ? QString::fromStdString(check.fit)
                                                  : (check.limits().any() ? toleranceText(check, format) : QString());
        const QString nominal =
            check.quantity == Quantity::Angle ? shortText(*result.nominal, 3) + "°" : brief(*result.nominal);
        frame.cells = {(count + sign + (check.quantity == Quantity::Deviation ? "" : nominal) + ' ' + limits +
                        (check.envelope ? "Ⓔ" : ""))
                           .trimmed()};
    }
    frame.answer = markOf(result.verdict) + decidingText(result, format);
    frame.remark = result.isWaived() ? Report::tr("Waived") : datumRemark(check);
    return frame;
}

QString requirementText(const CheckResult& result, const NumberFormat& format) {
    QString cells = controlFrameOf(result, format).cells.join(" | ").replace(u'⌀', u'Ø');
    for (const char16_t letter : {u'Ⓔ', u'Ⓛ', u'Ⓜ', u'Ⓟ', u'Ⓤ'}) {
        cells.replace(letter, QString("(%1)").arg(QChar(letter - u'Ⓐ' + 'A')));
    }
    const bool isPattern = result.count > 1 && isZone(result.check.quantity);
    return ((isPattern ? QString("%1× ").arg(result.count) : QString()) + quantityText(result.check) + ' ' + cells)
        .trimmed();
}

QString waiverText(const Check& check) {
    return check.waiver.empty() ? QString() : Report::tr("Waived: %1").arg(QString::fromStdString(check.waiver));
}

QString detailText(const CheckResult& result, const NumberFormat& format) {
    const Check& check = result.check;
    QStringList frame{(result.count > 1 ? QString("%1× ").arg(result.count) : QString()) + quantityText(check),
                      QString::fromStdString(check.fit)};
    frame.append(check.modifier == Modifier::None ? "" : (check.modifier == Modifier::M ? "(M)" : "(L)"));
    for (const DatumReference& datum : check.datums) {
        frame.append("| " + QString::fromStdString(textOf(datum)));
    }
    return (QStringList{frame.join(' ').simplified()} + remarksOf(result, format)).join(" · ");
}

QStringList remarksOf(const CheckResult& result, const NumberFormat& format) {
    QStringList parts = qualifiersOf(result, format);
    if (result.actual && result.check.modifier != Modifier::None) {
        parts << Report::tr("bonus %1").arg(valueText(result.check.quantity, result.bonus, format));
    }
    if (result.actual && result.coverage) {
        parts << Report::tr("%1 seen").arg(sampledPercentText(*result.coverage));
    }
    return parts;
}

QStringList qualifiersOf(const CheckResult& result, const NumberFormat& format) {
    const Check& check = result.check;
    const auto value = [&](const std::optional<double>& number) { return valueText(check.quantity, number, format); };
    QStringList parts{waiverText(check), datumRemark(check), check.below != 0 ? Report::tr("lower segment") : QString(),
                      isEdited(check) ? Report::tr("changed from the model's annotation") : QString()};
    if (result.problem) {
        parts.append(textOf(*result.problem));
    } else if (result.actual) {
        parts.append(result.min ? Report::tr("two-point %1 to %2").arg(value(result.min), value(result.max))
                                : QString());
        parts.append(result.envelope ? Report::tr("envelope %1").arg(value(result.envelope)) : QString());

        parts.append(result.uncertainty ? Report::tr("uncertainty %1").arg(value(result.uncertainty)) : QString());
    }
    parts.removeAll(QString());
    return parts;
}

QStringList titlesOf(std::span<const CheckResult> checks, Verdict verdict) {
    QStringList titles;
    for (const CheckResult& result : checks) {
        if (result.verdict == verdict && !result.isWaived()) {
            titles.append(titleOf(result.check));
        }
    }
    return titles;
}

QStringList faultsOf(std::span<const CheckResult> checks, const NumberFormat& format) {
    QStringList faults;
    for (const CheckResult& result : checks) {
        if (!passes(result.verdict) && !result.isWaived()) {
            faults.append(titleOf(result.check) + ": " +
                          (result.actual ? decidingText(result, format) : nameOf(result.verdict)));
            if (result.min) {
                faults.back() += " (" +
                                 Report::tr("two-point %1 to %2")
                                     .arg(valueText(Quantity::Size, result.min, format),
                                          valueText(Quantity::Size, result.max, format)) +
                                 ')';
            } else if (const QString remark = datumRemark(result.check); !remark.isEmpty()) {
                faults.back() += " (" + remark + ')';
            }
            if (result.check.isWholeSurface() && result.verdict == Verdict::Fail && !result.ends.empty()) {
                faults.back() = Report::tr("%1 at %2").arg(faults.back(), format.point(result.ends.front()));
            }
        }
    }
    return faults;
}

QString spreadText(const Trend& trend, const NumberFormat& format) {
    return trend.sd ? fixedText(*trend.sd / format.scale(trend.check.quantity), format.decimals() + 1) : "–";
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
