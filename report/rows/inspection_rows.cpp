#include "report/rows/inspection_rows.h"

#include "io/json_field.h"
#include "render/annotation/dimension_drawing.h"
#include "report/text/names.h"
#include "translations/diagnostic_text.h"

namespace partscope {
namespace {

QString headlineOf(const Findings& findings) {
    constexpr int mostListed = 4;
    if (passes(findings.verdict)) {
        const std::size_t waived = waivedCountOf(findings);
        return waived == 0 ? nameOf(findings.verdict) : Report::tr("Pass, with checks waived: %1").arg(waived);
    }
    const QStringList culprits = titlesOf(findings.checks, findings.verdict);
    if (culprits.isEmpty()) {
        return Report::tr("No verdict: the alignment is in doubt");
    }
    return Report::tr("%1: %2").arg(nameOf(findings.verdict), culprits.mid(0, mostListed).join(", ") +
                                                                  (culprits.size() > mostListed ? ", …" : ""));
}

Table checkTableOf(std::span<const CheckResult> checks, const NumberFormat& format) {
    Table table{{{Report::tr("Check"), 28},
                 {Report::tr("Nominal"), 10, true},
                 {Report::tr("Tolerance"), 15, true},
                 {Report::tr("Actual"), 9, true},
                 {Report::tr("Deviation"), 10, true},
                 {Report::tr("Used"), 8, true},
                 {Report::tr("Unit"), 6},
                 {Report::tr("Verdict"), 14}}};
    for (const CheckResult& each : checks) {
        const CheckResult result = withDecidingValue(each);
        const Check& check = result.check;
        const Quantity quantity = check.quantity;
        const bool fromZero = (isZone(quantity) || quantity == Quantity::Deviation) && result.nominal == 0;
        table.rows.push_back(
            {{titleOf(check), detailText(result, format)},
             {valueText(quantity, fromZero ? std::nullopt : result.nominal, format)},
             {toleranceText(check, format)},
             {actualText(result, format), {}, result.verdict == Verdict::Fail ? Verdict::Fail : Verdict::None},
             {signedText(quantity, fromZero ? std::nullopt : result.difference(), format)},
             {usedText(result)},
             {format.symbol(quantity)},
             verdictCellOf(result)});
    }
    return table;
}

QJsonObject memberJsonOf(const Member& member, const CheckResult& result) {
    return {{"actual", member.actual},
            {"min", jsonOf(member.min)},
            {"max", jsonOf(member.max)},
            {"envelope", jsonOf(member.envelope)},
            {"allowed", result.allowed() ? *result.allowed() - result.bonus + member.bonus : QJsonValue()},
            {"bonus", member.bonus},
            {"at", jsonOf(member.centre)},
            {"offset", jsonOf(member.offset)},
            {"verdict", jsonOf(member.verdict)}};
}

QJsonObject checkJsonOf(const CheckResult& result) {
    const QString remark = datumRemark(result.check);
    return {{"name", titleOf(result.check)},
            {"type", kindOf(result.check.quantity).key},
            {"datums", listToJson(result.check.datums,
                                  [](const DatumReference& each) { return QString::fromStdString(textOf(each)); })},
            {"pmi", result.check.pmi == 0 ? QJsonValue() : result.check.pmi},
            {"waiver", result.check.waiver.empty() ? QJsonValue() : QString::fromStdString(result.check.waiver)},
            {"deciding", jsonOf(result.deciding)},
            {"remark", remark.isEmpty() ? QJsonValue() : remark},
            {"min", jsonOf(result.min)},
            {"max", jsonOf(result.max)},
            {"envelope", jsonOf(result.envelope)},
            {"allowed", jsonOf(result.allowed())},
            {"bonus", result.actual && result.allowed() ? result.bonus : QJsonValue()},
            {"used", jsonOf(result.used)},
            {"coverage", jsonOf(result.coverage)},
            {"uncertainty", jsonOf(result.uncertainty)},
            {"members", listToJson(result.members, [&](const Member& member) { return memberJsonOf(member, result); })},
            {"nominal", jsonOf(result.nominal)},
            {"actual", jsonOf(result.actual)},
            {"lower", jsonOf(result.check.lower)},
            {"upper", jsonOf(result.check.upper)},
            {"pass", result.verdict == Verdict::None ? QJsonValue() : result.verdict == Verdict::Pass},
            {"verdict", jsonOf(result.verdict)},
            {"problem", result.problem ? textOf(*result.problem) : QJsonValue()},
            {"diagnostics", jsonOf(result.problem ? Diagnostics{*result.problem} : Diagnostics())},
            {"points", static_cast<qint64>(result.points)}};
}

QJsonObject partJsonOf(const PartResult& result, const NumberFormat& format) {
    QJsonObject json = jsonOf(summaryOf(result.findings, format));
    if (result.error) {
        for (const char* key : {"count", "left_out", "strays", "transform"}) {
            json[key] = QJsonValue();
        }
        json["verdict"] = "error";
        json["diagnostics"] = jsonOf(Diagnostics{*result.error});
    }
    json["file"] = QString::fromStdString(result.file);
    json["sha256"] = result.checksum.empty() ? QJsonValue() : QString::fromStdString(result.checksum);
    json["error"] = result.error ? textOf(*result.error) : QJsonValue();
    json["pass"] = passes(result.findings.verdict);
    json["serial"] = QString::fromStdString(result.serial);
    json["worst_at"] = jsonOf(result.worstPlace);
    return json;
}

QString headlineOf(std::span<const PartResult> results) {
    const auto count = [&](Verdict verdict) {
        return std::ranges::count(results, verdict, [](const PartResult& result) { return result.findings.verdict; });
    };
    const auto errors =
        std::ranges::count_if(results, [](const PartResult& result) { return result.error.has_value(); });
    const auto undecided = count(Verdict::NotMeasured) - errors;
    QString headline =
        Report::tr("%1 of %2 parts pass.").arg(count(Verdict::Pass) + count(Verdict::None)).arg(results.size());
    if (undecided + errors > 0) {
        headline += ' ' + Report::tr("Failed: %1. Not measured: %2.").arg(count(Verdict::Fail)).arg(undecided);
    }
    return errors == 0 ? headline : headline + ' ' + Report::tr("Errors: %1.").arg(errors);
}

} // namespace

Cell cellOf(Verdict verdict, const QString& detail) {
    return {verdict == Verdict::None ? "–" : markOf(verdict) + nameOf(verdict), detail, verdict};
}

Cell verdictCellOf(const CheckResult& result) {
    return result.isWaived() ? Cell{Report::tr("Waived"), nameOf(result.verdict), Verdict::NotMeasured}
                             : cellOf(result.verdict);
}

std::size_t waivedCountOf(const Findings& findings) {
    return std::ranges::count_if(findings.checks, &CheckResult::isWaived);
}

std::vector<Row> statisticsRowsOf(const Findings& findings, const NumberFormat& format) {
    const std::optional<DeviationStatistics>& figures = findings.statistics;
    const auto figure = [&](double DeviationStatistics::*which, Quantity quantity) {
        return figureValue(quantity, figures ? std::optional((*figures).*which) : std::nullopt, format);
    };
    const bool isDense = findings.statistics && findings.quality.kind == ScanQuality::Kind::Dense;
    const bool judged = figures && std::isfinite(findings.tolerance);
    return {{"count", Report::tr("Points compared"), countValue(findings.points)},
            {"within", Report::tr("Points in tolerance"),
             fractionValue(judged ? std::optional(figures->within()) : std::nullopt)},
            {"outside", {}, judged ? countValue(figures->below + figures->above) : Value()},
            {"min", Report::tr("Minimum"), figure(&DeviationStatistics::min, Quantity::Deviation)},
            {"max", Report::tr("Maximum"), figure(&DeviationStatistics::max, Quantity::Deviation)},
            {"mean", Report::tr("Mean"), figure(&DeviationStatistics::mean, Quantity::Deviation)},
            {"sd", Report::tr("Standard deviation"), figure(&DeviationStatistics::sd, Quantity::Length)},
            {"rms", Report::tr("RMS distance"), figure(&DeviationStatistics::rms, Quantity::Length)},
            {"left_out", Report::tr("Points left out"), countValue(findings.cropped + findings.tooFar)},
            {"not_measured", Report::tr("Area not measured"), fractionValue(findings.notMeasured, sampledPercentText)},
            {"strays", Report::tr("Strays dropped"), countValue(findings.quality.strays)},
            {"noise", Report::tr("Noise"),
             figureValue(Quantity::Length, isDense ? std::optional(findings.quality.noise) : std::nullopt, format)},
            {"spacing", Report::tr("Point spacing"),
             figureValue(Quantity::Length, isDense ? std::optional(findings.quality.spacing) : std::nullopt, format)}};
}

std::vector<Row> alignmentRowsOf(const std::optional<Alignment>& alignment, const NumberFormat& format) {
    const Alignment fit = alignment.value_or(Alignment());
    std::vector<Row> rows{
        {"residual", Report::tr("Residual of the alignment"), figureValue(Quantity::Length, fit.residual, format)},
        {"overlap", Report::tr("Overlap"), fractionValue(fit.overlap)},
        {"good_fit", {}, {fit.isGood()}},
        {"poor_fit", {}, {fit.poor}},
        {"ambiguous", {}, {fit.ambiguous}},
        {"suggested_limit", {}, {fit.suggestedLimit.value_or(0)}}};
    for (Row& row : rows) {
        row.value = alignment ? row.value : Value();
    }
    QJsonArray matrix;
    for (int i = 0; i < 4; ++i) {
        const glm::dvec4 row = glm::transpose(fit.transform)[i];
        matrix.append(QJsonArray{row.x, row.y, row.z, row.w});
    }
    rows.push_back({"transform", {}, {matrix}});
    return rows;
}

Summary summaryOf(const Findings& findings, const NumberFormat& format) {
    Summary summary{findings.verdict, headlineOf(findings), alignmentRowsOf(findings.alignment, format),
                    checkTableOf(findings.checks, format), findings.warnings};
    std::ranges::copy(statisticsRowsOf(findings, format), std::back_inserter(summary.rows));
    QJsonArray checks;
    for (const CheckResult& result : findings.checks) {
        checks.append(checkJsonOf(result));
    }
    summary.rows.insert(summary.rows.end(), {{"largest", {}, {jsonOf(findings.largest)}},
                                             {"verdict", {}, {jsonOf(findings.verdict)}},
                                             {"checks", {}, {checks}}});
    return summary;
}

Table trendTableOf(std::span<const Trend> trends, const NumberFormat& format) {
    Table table{{{Report::tr("Check"), 23},
                 {Report::tr("Parts"), 7, true},
                 {Report::tr("Lower limit"), 10, true},
                 {Report::tr("Upper limit"), 10, true},
                 {Report::tr("Mean"), 10, true},
                 {Report::tr("Standard deviation"), 12, true},
                 {"Cp", 7, true},
                 {"Cpk", 7, true},
                 {"Pp", 7, true},
                 {"Ppk", 7, true}}};
    for (const Trend& trend : trends) {
        const Quantity quantity = trend.check.quantity;
        QStringList details{quantityText(trend.check), format.symbol(quantity), datumRemark(trend.check),
                            trend.check.modifier == Modifier::None ? QString() : Report::tr("less the bonus")};
        details.removeAll(QString());
        const auto cell = [&](const std::optional<double>& number) {
            return Cell{valueText(quantity, number, format)};
        };
        table.rows.push_back({{titleOf(trend.check), details.join(" · ")},
                              {countText(trend.count())},
                              cell(trend.lowerLimit),
                              cell(trend.upperLimit),
                              cell(trend.mean),
                              {spreadText(trend, format)},
                              {indexText(trend.cp)},
                              {indexText(trend.cpk)},
                              {indexText(trend.pp)},
                              {indexText(trend.ppk)}});
    }
    return table;
}

Summary summaryOf(std::span<const PartResult> results, const NumberFormat& format) {
    const std::vector<Trend> trends = trendsOf(results);
    Summary summary{
        .verdict = verdictOf(results), .headline = headlineOf(results), .table = trendTableOf(trends, format)};
    QJsonArray statistics;
    for (const Trend& trend : trends) {
        statistics.append(QJsonObject{{"name", titleOf(trend.check)},
                                      {"count", static_cast<qint64>(trend.count())},
                                      {"lower_limit", jsonOf(trend.lowerLimit)},
                                      {"upper_limit", jsonOf(trend.upperLimit)},
                                      {"mean", jsonOf(trend.mean)},
                                      {"sd", jsonOf(trend.sd)},
                                      {"cp", jsonOf(trend.cp)},
                                      {"cpk", jsonOf(trend.cpk)},
                                      {"pp", jsonOf(trend.pp)},
                                      {"ppk", jsonOf(trend.ppk)}});
    }
    QJsonArray parts;
    for (const PartResult& result : results) {
        parts.append(partJsonOf(result, format));
    }
    summary.rows = {
        {"pass", {}, {passes(summary.verdict)}}, {"results", {}, {parts}}, {"statistics", {}, {statistics}}};
    return summary;
}

} // namespace partscope
