#include "app/check_output.h"

#include "app/json_values.h"
#include "app/output.h"
#include "report/check_text.h"

#include <QCoreApplication>

#include <cstdio>

namespace partscope {
namespace {

struct CheckOutput {
    Q_DECLARE_TR_FUNCTIONS(CheckOutput)
};

QJsonObject partAsJson(const PartResult& result) {
    QJsonArray checks;
    for (const Check& check : result.checks) {
        checks.append(
            QJsonObject{{"name", titleOf(check.dimension)},
                        {"nominal", toJson(check.nominal)},
                        {"actual", toJson(check.actual)},
                        {"lower", toJson(check.dimension.lower)},
                        {"upper", toJson(check.dimension.upper)},
                        {"pass", check.verdict == Verdict::None ? QJsonValue() : check.verdict == Verdict::Pass},
                        {"verdict", toJson(keyOf(check.verdict))},
                        {"problem", toJson(check.problem)},
                        {"points", toJson(check.points)}});
    }
    const auto ifChecked = [&](const QJsonValue& value) { return result.error.isEmpty() ? value : QJsonValue(); };
    const std::optional<Alignment>& alignment = result.alignment;
    return {{"file", result.file},
            {"sha256", toJson(result.checksum)},
            {"pass", passes(result.verdict)},
            {"verdict", result.error.isEmpty() ? toJson(keyOf(result.verdict)) : QJsonValue("error")},
            {"error", toJson(result.error)},
            {"good_fit", alignment ? alignment->isGood() : QJsonValue()},
            {"residual", alignment ? alignment->residual : QJsonValue()},
            {"left_out", ifChecked(toJson(result.leftOut))},
            {"not_measured", ifChecked(result.notMeasured)},
            {"warnings", QJsonArray::fromStringList(result.warnings)},
            {"checks", checks}};
}

void printChecks(std::span<const Check> checks, const NumberFormat& format) {
    std::vector<QStringList> rows{{CheckOutput::tr("Check"),
                                   CheckOutput::tr("Nominal"),
                                   CheckOutput::tr("Tolerance"),
                                   CheckOutput::tr("Actual"),
                                   CheckOutput::tr("Verdict"),
                                   {}}};
    for (const Check& check : checks) {
        rows.push_back({titleOf(check.dimension), valueText(check.dimension.quantity, check.nominal, format),
                        toleranceText(check.dimension, format), actualText(check, format), nameOf(check.verdict),
                        check.problem});
    }
    printTable(rows);
}

void printTrends(std::span<const PartResult> results, const NumberFormat& format) {
    std::vector<QStringList> rows{
        {CheckOutput::tr("Check"), CheckOutput::tr("Mean"), CheckOutput::tr("Standard deviation"), "Cp", "Cpk"}};
    for (const Trend& trend : trendsOf(results)) {
        rows.push_back({titleOf(trend.dimension), valueText(trend.dimension.quantity, trend.mean, format),
                        spreadText(trend, format), indexText(trend.cp), indexText(trend.cpk)});
    }
    printTable(rows);
}

} // namespace

QJsonObject resultsAsJson(std::span<const PartResult> results, const QStringList& warnings) {
    QJsonArray parts;
    for (const PartResult& result : results) {
        parts.append(partAsJson(result));
    }
    QJsonArray trends;
    for (const Trend& trend : trendsOf(results)) {
        trends.append(QJsonObject{{"name", titleOf(trend.dimension)},
                                  {"count", toJson(trend.count())},
                                  {"lower_limit", toJson(trend.lowerLimit)},
                                  {"upper_limit", toJson(trend.upperLimit)},
                                  {"mean", toJson(trend.mean)},
                                  {"sd", toJson(trend.sd)},
                                  {"cp", toJson(trend.cp)},
                                  {"cpk", toJson(trend.cpk)}});
    }
    return {{"pass", passes(verdictOf(results))},
            {"results", parts},
            {"statistics", trends},
            {"warnings", QJsonArray::fromStringList(warnings)}};
}

void printPartRow(const PartResult& result, const NumberFormat& format) {
    printResult((result.file + "  " + verdictText(result) + "  " + faultsOf(result.checks, format).join("; "))
                    .trimmed()
                    .replace('\n', ' '));
    std::fflush(stdout);
}

void printSummary(std::span<const PartResult> results, const NumberFormat& format) {
    if (std::ranges::any_of(results, [](const PartResult& result) { return result.error.isEmpty(); })) {
        printResult(QString());
        results.size() == 1 ? printChecks(results.front().checks, format) : printTrends(results, format);
    }
}

} // namespace partscope
