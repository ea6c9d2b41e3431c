#include "app/check_command.h"

#include "app/check_output.h"
#include "app/output.h"
#include "app/report_option.h"
#include "io/file_error.h"
#include "io/open_scene.h"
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
Scene sceneOfPlan(const Document& plan, const CheckOptions& options, Purpose purpose, QStringList& warnings) {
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
    const Scene plan = sceneOfPlan(document, options, requireReportPath(options.report, sources, series), warnings);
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
    const NumberFormat format = numberFormatFor(plan, Unit::Millimetre);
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
            printPartRow(result, format);
        }
    }
    printWarnings(reportWarnings);
    input.json ? printResult(resultsAsJson(results, warnings + reportWarnings)) : printSummary(results, format);
    if (series && !options.report.isEmpty()) {
        writeSeriesReport(plan, results, Unit::Millimetre, options.report);
    }
    if (std::ranges::any_of(results, [](const PartResult& result) { return !result.error.isEmpty(); })) {
        return Failed;
    }
    return passes(verdictOf(results)) ? Done : CheckFailed;
}

} // namespace partscope
