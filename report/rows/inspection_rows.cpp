#include "report/rows/inspection_rows.h"

#include "render/annotation/dimension_drawing.h"
#include "report/text/names.h"
#include "translations/diagnostic_text.h"

namespace partscope {
namespace {

QString headlineOf(const Findings& findings) {
    constexpr int mostListed = 4;
    if (passes(findings.verdict)) {
        return nameOf(findings.verdict);
    }
    const QStringList culprits = titlesOf(findings.checks, findings.verdict);
    if (culprits.isEmpty()) {
        return Report::tr("No verdict: the alignment is in doubt");
    }
    return Report::tr("%1: %2").arg(nameOf(findings.verdict), culprits.mid(0, mostListed).join(", ") +
                                                                  (culprits.size() > mostListed ? ", …" : ""));
}

Table checkTableOf(std::span<const Check> checks, const NumberFormat& format) {
    Table table{{{Report::tr("Check"), 29},
                 {Report::tr("Nominal"), 11, true},
                 {Report::tr("Tolerance"), 16, true},
                 {Report::tr("Actual"), 11, true},
                 {Report::tr("Deviation"), 11, true},
                 {Report::tr("Unit"), 6},
                 {Report::tr("Verdict"), 16}}};
    for (const Check& check : checks) {
        const Dimension& dimension = check.dimension;
        const Quantity quantity = dimension.quantity;
        const bool fromZero = (isZone(quantity) || quantity == Quantity::Deviation) && check.nominal == 0;
        QString detail = quantityText(dimension);
        if (check.problem) {
            detail += " · " + textOf(*check.problem);
        } else if (check.points > 1) {
            detail += " · " + Report::tr("%1 points").arg(countText(check.points));
        }
        table.rows.push_back(
            {{titleOf(dimension), detail},
             {valueText(quantity, fromZero ? std::nullopt : check.nominal, format)},
             {toleranceText(dimension, format)},
             {actualText(check, format), {}, check.verdict == Verdict::Fail ? Verdict::Fail : Verdict::None},
             {signedText(quantity, fromZero ? std::nullopt : check.difference(), format)},
             {format.symbol(quantity)},
             cellOf(check.verdict)});
    }
    return table;
}

QJsonObject checkJsonOf(const Check& check) {
    return {{"name", titleOf(check.dimension)},
            {"nominal", jsonOf(check.nominal)},
            {"actual", jsonOf(check.actual)},
            {"lower", jsonOf(check.dimension.lower)},
            {"upper", jsonOf(check.dimension.upper)},
            {"pass", check.verdict == Verdict::None ? QJsonValue() : check.verdict == Verdict::Pass},
            {"verdict", jsonOf(check.verdict)},
            {"problem", check.problem ? textOf(*check.problem) : QJsonValue()},
            {"diagnostics", jsonOf(check.problem ? Diagnostics{*check.problem} : Diagnostics())},
            {"points", static_cast<qint64>(check.points)}};
}

QJsonObject partJsonOf(const PartResult& result, const NumberFormat& format) {
    QJsonObject json = jsonOf(summaryOf(result.findings, format));
    if (result.error) {
        for (const char* key : {"count", "left_out", "transform"}) {
            json[key] = QJsonValue();
        }
        json["verdict"] = "error";
        json["diagnostics"] = jsonOf(Diagnostics{*result.error});
    }
    json["file"] = QString::fromStdString(result.file);
    json["sha256"] = result.checksum.empty() ? QJsonValue() : QString::fromStdString(result.checksum);
    json["error"] = result.error ? textOf(*result.error) : QJsonValue();
    json["pass"] = passes(result.findings.verdict);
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

std::vector<Row> statisticsRowsOf(const Findings& findings, const NumberFormat& format) {
    const std::optional<DeviationStatistics>& figures = findings.statistics;
    const auto figure = [&](double DeviationStatistics::*which, Quantity quantity) {
        return figureValue(quantity, figures ? std::optional((*figures).*which) : std::nullopt, format);
    };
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
            {"not_measured", Report::tr("Area not measured"), fractionValue(findings.notMeasured, sampledPercentText)}};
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
    for (const Check& check : findings.checks) {
        checks.append(checkJsonOf(check));
    }
    summary.rows.insert(
        summary.rows.end(),
        {{"largest", {}, {findings.checks.empty() ? QJsonValue() : jsonOf(findings.checks.front().actual)}},
         {"verdict", {}, {jsonOf(findings.verdict)}},
         {"checks", {}, {checks}}});
    return summary;
}

Table trendTableOf(std::span<const Trend> trends, const NumberFormat& format) {
    Table table{{{Report::tr("Check"), 26},
                 {Report::tr("Parts"), 8, true},
                 {Report::tr("Lower limit"), 12, true},
                 {Report::tr("Upper limit"), 12, true},
                 {Report::tr("Mean"), 12, true},
                 {Report::tr("Standard deviation"), 12, true},
                 {"Cp", 9, true},
                 {"Cpk", 9, true}}};
    for (const Trend& trend : trends) {
        const Quantity quantity = trend.dimension.quantity;
        const auto cell = [&](const std::optional<double>& number) {
            return Cell{valueText(quantity, number, format)};
        };
        table.rows.push_back(
            {{titleOf(trend.dimension), quantityText(trend.dimension) + " · " + format.symbol(quantity)},
             {countText(trend.count())},
             cell(trend.lowerLimit),
             cell(trend.upperLimit),
             cell(trend.mean),
             {spreadText(trend, format)},
             {indexText(trend.cp)},
             {indexText(trend.cpk)}});
    }
    return table;
}

Summary summaryOf(std::span<const PartResult> results, const NumberFormat& format) {
    const std::vector<Trend> trends = trendsOf(results);
    Summary summary{
        .verdict = verdictOf(results), .headline = headlineOf(results), .table = trendTableOf(trends, format)};
    QJsonArray statistics;
    for (const Trend& trend : trends) {
        statistics.append(QJsonObject{{"name", titleOf(trend.dimension)},
                                      {"count", static_cast<qint64>(trend.count())},
                                      {"lower_limit", jsonOf(trend.lowerLimit)},
                                      {"upper_limit", jsonOf(trend.upperLimit)},
                                      {"mean", jsonOf(trend.mean)},
                                      {"sd", jsonOf(trend.sd)},
                                      {"cp", jsonOf(trend.cp)},
                                      {"cpk", jsonOf(trend.cpk)}});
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
