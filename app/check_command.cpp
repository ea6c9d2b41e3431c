#include "app/check_command.h"

#include "app/output.h"
#include "app/report_option.h"
#include "io/file_error.h"
#include "io/prepare_nominal.h"
#include "io/read_model.h"
#include "report/check_text.h"
#include "report/report.h"

#include <QCoreApplication>

namespace partscope {
namespace {

struct CheckCommand {
    Q_DECLARE_TR_FUNCTIONS(CheckCommand)
};

Document planIn(const QString& path) {
    if (!isProjectPath(path)) {
        throw FileError(
            path,
            CheckCommand::tr("this is not a .partscope project; to hold two files against each other, use “compare”"));
    }
    Document document = readProject(path).document;
    if (!document.comparison) {
        throw FileError(
            path,
            CheckCommand::tr("the project has no comparison; open it, compare a scan with its design, and save it"));
    }
    return document;
}

/// The plan's own actual is read only if the others need it for their placement or their pinned deviations.
Scene sceneOf(const Document& plan, const CheckOptions& options, Purpose purpose, QStringList& warnings) {
    Library library;
    const auto read = [&](const QString& path) {
        library.insert(path, prepareFile(path, readModel(path, terminalProgress()), purpose, terminalProgress()));
    };
    const Comparison& comparison = *plan.comparison;
    const QString& nominal = plan.find(comparison.nominal)->path;
    read(nominal);
    for (const QString& warning : library[nominal]->file.warnings) {
        warnings.append(nominal + ": " + warning);
    }
    bool pinned = false;
    for (const Dimension& dimension : plan.dimensions) {
        if (isCheck(dimension, comparison)) {
            pinned |= std::ranges::count(dimension.anchors, comparison.actual, &PartAnchor::model) > 0;
        } else if (dimension.lower || dimension.upper) {
            warnings.append(
                CheckCommand::tr("“%1” is not on the nominal, so it is not checked.").arg(titleOf(dimension)));
        }
    }
    const ModelEntry& actual = *plan.find(comparison.actual);
    if (!options.actuals.isEmpty() && actual.path != nominal && (pinned || !actual.placements.isEmpty())) {
        try {
            purpose = Purpose::Measuring;
            read(actual.path);
        } catch (const FileError& error) {
            // A best fit needs no starting pose.
            if (pinned || comparison.method != Comparison::Method::BestFit) {
                warnings.append(error.message());
            }
        }
    }
    return {plan, library};
}

QJsonValue jsonOf(const std::optional<double>& number) {
    return number ? QJsonValue(*number) : QJsonValue();
}

QJsonValue jsonOf(const QString& text) {
    return text.isEmpty() ? QJsonValue() : text;
}

QJsonValue jsonOf(Verdict verdict) {
    return jsonOf(keyOf(verdict));
}

bool passes(Verdict verdict) {
    return verdict == Verdict::Pass || verdict == Verdict::None;
}

QJsonObject jsonOf(const PartResult& result) {
    QJsonArray checks;
    for (const Check& check : result.checks) {
        checks.append(
            QJsonObject{{"name", titleOf(check.dimension)},
                        {"nominal", jsonOf(check.nominal)},
                        {"actual", jsonOf(check.actual)},
                        {"lower", jsonOf(check.dimension.lower)},
                        {"upper", jsonOf(check.dimension.upper)},
                        {"pass", check.verdict == Verdict::None ? QJsonValue() : check.verdict == Verdict::Pass},
                        {"verdict", jsonOf(check.verdict)},
                        {"problem", jsonOf(check.problem)},
                        {"points", static_cast<qint64>(check.points)}});
    }
    const auto ifChecked = [&](const QJsonValue& value) { return result.error.isEmpty() ? value : QJsonValue(); };
    const std::optional<Alignment>& alignment = result.alignment;
    return {{"file", result.file},
            {"sha256", jsonOf(result.checksum)},
            {"pass", passes(result.verdict)},
            {"verdict", result.error.isEmpty() ? jsonOf(result.verdict) : QJsonValue("error")},
            {"error", jsonOf(result.error)},
            {"good_fit", alignment ? alignment->isGood() : QJsonValue()},
            {"residual", alignment ? alignment->residual : QJsonValue()},
            {"left_out", ifChecked(static_cast<qint64>(result.leftOut))},
            {"not_measured", ifChecked(result.notMeasured)},
            {"warnings", QJsonArray::fromStringList(result.warnings)},
            {"checks", checks}};
}

QJsonObject jsonOf(std::span<const PartResult> results, const QStringList& warnings) {
    QJsonArray parts;
    for (const PartResult& result : results) {
        parts.append(jsonOf(result));
    }
    QJsonArray trends;
    for (const Trend& trend : trendsOf(results)) {
        trends.append(QJsonObject{
            {"name", titleOf(trend.dimension)},
            {"count", static_cast<qint64>(std::ranges::count_if(trend.values, &std::optional<double>::has_value))},
            {"lower_limit", jsonOf(trend.lowerLimit)},
            {"upper_limit", jsonOf(trend.upperLimit)},
            {"mean", jsonOf(trend.mean)},
            {"sd", jsonOf(trend.sd)},
            {"cp", jsonOf(trend.cp)},
            {"cpk", jsonOf(trend.cpk)}});
    }
    return {{"pass", passes(verdictOf(results))},
            {"results", parts},
            {"statistics", trends},
            {"warnings", QJsonArray::fromStringList(warnings)}};
}

/// In columns as wide as their widest cells, where a Chinese character takes two places.
void printTable(const std::vector<QStringList>& rows) {
    const auto widthOf = [](const QString& text) {
        return text.size() + std::ranges::count_if(text, [](QChar each) { return each.script() == QChar::Script_Han; });
    };
    std::vector<qsizetype> widths(rows.front().size());
    for (const QStringList& row : rows) {
        std::ranges::transform(row, widths, widths.begin(),
                               [&](const QString& cell, qsizetype width) { return std::max(width, widthOf(cell)); });
    }
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype i = 0; i < row.size(); ++i) {
            line += row[i].simplified() + QString(widths[i] + 2 - widthOf(row[i]), ' ');
        }
        printResult(line.trimmed());
    }
}

void printRow(const PartResult& result, const Lettering& lettering) {
    printResult((result.file + "  " + verdictText(result) + "  " + faultsOf(result.checks, lettering).join("; "))
                    .trimmed()
                    .replace('\n', ' '));
    std::fflush(stdout);
}

void printChecks(std::span<const Check> checks, const Lettering& lettering) {
    std::vector<QStringList> rows{{CheckCommand::tr("Check"),
                                   CheckCommand::tr("Nominal"),
                                   CheckCommand::tr("Tolerance"),
                                   CheckCommand::tr("Actual"),
                                   CheckCommand::tr("Verdict"),
                                   {}}};
    for (const Check& check : checks) {
        rows.push_back({titleOf(check.dimension), valueText(check.dimension.quantity, check.nominal, lettering),
                        toleranceText(check.dimension, lettering), actualText(check, lettering), nameOf(check.verdict),
                        check.problem});
    }
    printTable(rows);
}

void printTrends(std::span<const PartResult> results, const Lettering& lettering) {
    std::vector<QStringList> rows{
        {CheckCommand::tr("Check"), CheckCommand::tr("Mean"), CheckCommand::tr("Standard deviation"), "Cp", "Cpk"}};
    for (const Trend& trend : trendsOf(results)) {
        rows.push_back({titleOf(trend.dimension), valueText(trend.dimension.quantity, trend.mean, lettering),
                        spreadText(trend, lettering), indexText(trend.cp), indexText(trend.cpk)});
    }
    printTable(rows);
}

/// Below the parts' rows: one part's checks, or the figures across several.
void printSummary(std::span<const PartResult> results, const Lettering& lettering) {
    if (std::ranges::any_of(results, [](const PartResult& result) { return result.error.isEmpty(); })) {
        printResult(QString());
        results.size() == 1 ? printChecks(results.front().checks, lettering) : printTrends(results, lettering);
    }
}

} // namespace

ExitStatus runCheck(const CommandInput& input, const CheckOptions& options) {
    const Document document = planIn(input.file);
    const QStringList files =
        options.actuals.isEmpty() ? QStringList{document.find(document.comparison->actual)->path} : options.actuals;
    const bool series = files.size() > 1;
    QStringList sources = files;
    for (const ModelEntry& entry : document.models) {
        sources.append(entry.path);
    }
    QStringList warnings;
    const Scene plan = sceneOf(document, options, requireReportPath(options.report, sources, series), warnings);
    const std::shared_ptr<const Nominal> nominal =
        prepareNominal(placedBodiesOf(nominalInstancesOf(plan)), terminalProgress());
    if (nominal->empty()) {
        throw FileError(input.file, CheckCommand::tr("a nominal needs a surface, and this has none"));
    }
    printWarnings(input.json ? QStringList() : warnings);

    RepeatOptions repeat{options.unitGiven ? std::optional(input.unit) : std::nullopt};
    QStringList reportWarnings;
    if (!series && !options.report.isEmpty()) {
        repeat.look = [&](const Inspection& inspection, std::span<const Check> checks) {
            reportWarnings =
                writeReport(inspection, inspection.scene->document(), checks, Unit::Millimetre, options.report);
        };
    }
    const Lettering lettering = letteringFor(plan, Unit::Millimetre);
    Measurer measurer;
    std::vector<PartResult> results;
    for (const QString& file : files) {
        if (series) {
            printMessage(QString("[%1/%2] ").arg(results.size() + 1).arg(files.size()) + file);
        }
        const PartResult& result =
            results.emplace_back(checkFile(plan, nominal, measurer, file, terminalProgress(), repeat));
        if (!result.error.isEmpty()) {
            printMessage(result.error);
        }
        if (!input.json) {
            std::ranges::for_each(result.warnings,
                                  [&](const QString& warning) { printMessage(file + ": " + warning); });
            printRow(result, lettering);
        }
    }
    printWarnings(reportWarnings);
    input.json ? printResult(jsonOf(results, warnings + reportWarnings)) : printSummary(results, lettering);
    if (series && !options.report.isEmpty()) {
        writeSeriesReport(plan, results, Unit::Millimetre, options.report);
    }
    if (std::ranges::any_of(results, [](const PartResult& result) { return !result.error.isEmpty(); })) {
        return Failed;
    }
    return passes(verdictOf(results)) ? Done : CheckFailed;
}

} // namespace partscope
