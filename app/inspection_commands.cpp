#include "app/commands.h"
#include "app/opened_input.h"
#include "app/output.h"
#include "app/report_options.h"
#include "io/export_scene.h"
#include "io/file_error.h"
#include "io/output_file.h"
#include "io/project_file.h"
#include "metrology/plan/plan_edits.h"
#include "report/report.h"
#include "report/rows/inspection_rows.h"
#include "report/stored_results.h"

namespace partscope {
namespace {

struct CompareOptions {
    QString nominal;
    Plan plan{.method = Plan::Method::AsPlaced};
    double tolerance = INFINITY;
    QString report;
    Unit unit = Unit::Millimetre;
};

struct CheckOptions {
    /// Without any, the project's own actual is checked.
    QStringList actuals;
    QString report;
    Unit unit = Unit::Millimetre;
    HeaderEntries header;
};

/// Adds a side's models, without their hidden parts, and returns their new ids.
QList<int> addSide(Document& document, const OpenedInput& side, const QString& file) {
    QList<int> ids;
    for (ModelEntry entry : side.scene.document().models) {
        entry.id = static_cast<int>(document.models.size()) + 1;
        entry.removed += std::exchange(entry.hidden, {});
        if (!entry.removed.contains(QString())) {
            document.models.append(entry);
            ids.append(entry.id);
        }
    }
    if (ids.isEmpty()) {
        throw FileError(file, Diagnostic("no_parts", "No part is visible."));
    }
    return ids;
}

ExitStatus runCompare(const CommandInput& input, const CompareOptions& options) {
    const OpenedInput design =
        openInput({.file = options.nominal, .unit = input.unit, .withReference = input.withReference},
                  requireReportPath(options.report, {options.nominal, input.file}));
    const OpenedInput actual = openInput(input);
    Document document = withHeader({.plan = options.plan}, {});
    setSurfaceTolerance(*document.plan, options.tolerance);
    InspectionOptions how{.takesChecksums = !options.report.isEmpty(),
                          .moreNominals = addSide(document, design, options.nominal),
                          .moreActuals = addSide(document, actual, input.file)};
    document.plan->nominal = how.moreNominals.takeFirst();
    document.plan->actual = how.moreActuals.takeFirst();
    Library library = actual.scene.library();
    library.insert(design.scene.library());
    const auto scene = std::make_shared<const Scene>(document, library);
    if (!options.report.isEmpty()) {
        requireNotASource(*scene, options.report);
        if (document.models.size() > 2) {
            throw FileError(options.report,
                            Diagnostic("report_needs_two_models",
                                       "a report needs one model on each side; for a project, use “check”"));
        }
    }

    const auto inspection = aboutFile(input.file, [&] { return inspect(scene, how, terminalProgress()); });
    if (inspection->findings.points == 0) {
        throw FileError(input.file, Diagnostic("all_beyond_limit", "every point is further off than the limit"));
    }
    Summary summary = summaryOf(inspection->findings, formatOf(*inspection));
    if (!options.report.isEmpty()) {
        std::ranges::copy(writeReport(*inspection, options.unit, options.report, terminalProgress()),
                          std::back_inserter(summary.warnings));
    }
    printResult(summary, input.json);
    return statusOf(summary.verdict);
}

Document planIn(const QString& path) {
    Document document = readProject(path).document;
    if (!document.plan) {
        throw FileError(
            path,
            Diagnostic("no_comparison",
                       "the project has no plan; open it, add checks or compare a scan with its design, and save it"));
    }
    return document;
}

/// The part's verdict and faults, at once, so that a long series can be followed.
void printPartRow(const PartResult& result, const NumberFormat& format) {
    for (const Diagnostic& warning : result.findings.warnings) {
        printMessage(textOf(warning.file.empty() ? warning.about(result.file) : warning));
    }
    const QStringList cells{QString::fromStdString(result.file), verdictText(result),
                            faultsOf(result.findings.checks, format).join("; ")};
    printResult(cells.join("  ").trimmed().replace('\n', ' '));
}

/// It is an error if a file cannot be read, but only at the end.
ExitStatus lotStatusOf(std::span<const PartResult> results) {
    const bool hasError =
        std::ranges::any_of(results, [](const PartResult& result) { return result.error.has_value(); });
    return hasError ? Failed : statusOf(verdictOf(results));
}

ExitStatus runCheck(const CommandInput& input, const CheckOptions& options, bool unitGiven) {
    const Document plan = isProjectPath(input.file) ? planIn(input.file) : Document();
    if (options.actuals.isEmpty() && !plan.isComparing()) {
        throw FileError(input.file, Diagnostic("no_actual", "the plan has no scan of its own; name one with --actual"));
    }
    const QStringList files =
        options.actuals.isEmpty() ? QStringList{plan.find(plan.plan->actual)->path} : options.actuals;
    const bool series = files.size() > 1;
    QStringList sources = files + QStringList{input.file};
    std::ranges::transform(plan.models, std::back_inserter(sources), &ModelEntry::path);
    const Purpose purpose = requireReportPath(options.report, sources, series);
    Batch batch = plan.plan ? batchOf(plan, !options.actuals.isEmpty(), purpose, terminalProgress())
                            : annotatedBatchOf(input.file, purpose, terminalProgress());
    setHeader(batch, options.header);
    batch.unit = unitGiven ? std::optional(input.unit) : std::nullopt;
    const NumberFormat format = formatFor(batch.design->surface->bounds());

    Diagnostics warnings = batch.warnings;
    std::vector<PartResult> results;
    for (const QString& file : files) {
        if (series) {
            printMessage(QString("[%1/%2] ").arg(results.size() + 1).arg(files.size()) + file);
        }
        const auto [result, inspection] = checkFile(batch, file, terminalProgress());
        results.push_back(result);
        if (result.error) {
            printMessage(textOf(*result.error));
        } else if (!series && !options.report.isEmpty()) {
            std::ranges::copy(writeReport(*inspection, options.unit, options.report), std::back_inserter(warnings));
        }
        if (!input.json) {
            printPartRow(result, format);
        }
    }
    if (series && !options.report.isEmpty()) {
        std::ranges::copy(writeSeriesReport(batch, results, options.unit, options.report),
                          std::back_inserter(warnings));
    }
    const bool onePart = !series && !input.json && !results.front().error;
    Summary summary = onePart ? summaryOf(results.front().findings, format) : summaryOf(results, format);
    summary.warnings = warnings;
    summary.rows.push_back({"plan", {}, {planJsonOf(batch)}});
    printResult(summary, input.json);
    return lotStatusOf(results);
}

struct MergeOptions {
    QStringList results;
    QString report;
    Unit unit = Unit::Millimetre;
    HeaderEntries header;
};

ExitStatus runReport(const MergeOptions& options, bool json) {
    auto [batch, results] =
        mergedResultsOf(options.results, requireReportPath(options.report, options.results, true), terminalProgress());
    setHeader(batch, options.header);
    for (PartResult& result : options.header.contains("serial") ? results : std::span<PartResult>()) {
        result.serial = serialOf(*batch.plan->document().plan, QString::fromStdString(result.file)).toStdString();
    }
    Summary summary = summaryOf(results, formatFor(batch.design->surface->bounds()));
    summary.warnings = writeSeriesReport(batch, results, options.unit, options.report, terminalProgress());
    std::ranges::copy(batch.warnings, std::back_inserter(summary.warnings));
    printResult(summary, json);
    return lotStatusOf(results);
}

void addReport(CLI::App& command, QString& report) {
    addOption(command, "--report", "FILE",
              CommandLine::tr("A report to write: .html, .pdf, .xlsx, .qif, .dfq, .csv or .ply"), report, anyText);
}

void addReportUnit(CLI::App& command, Unit& unit) {
    addOption(command, "--report-unit", "mm|cm|m|in|ft|um", CommandLine::tr("The unit of the report (default: mm)"),
              unit, parseUnit);
}

void addCompare(CLI::App& program, CommandInput& input, ExitStatus& status) {
    const auto options = std::make_shared<CompareOptions>();
    Plan& plan = options->plan;
    CLI::App& compare =
        *program.add_subcommand("compare", CommandLine::tr("Measure how far a scan is from its design").toStdString());
    addOption(compare, "NOMINAL", "", CommandLine::tr("The design: CAD or a mesh"), options->nominal, anyText)
        ->required();
    addInput(compare, input, "ACTUAL");
    addOverrides(compare, input);
    compare.get_option("--force-unit")
        ->description(CommandLine::tr("The actual's unit, whatever its file declares").toStdString());
    addChoice(compare, "--align", "none|best", CommandLine::tr("best needs no starting pose (default: none)"),
              plan.method);
    addOption(compare, "--tolerance", "MM", CommandLine::tr("Fail if the cleaned scan is further off than this"),
              options->tolerance, parseLength);
    addOption(compare, "--limit", "MM", CommandLine::tr("Leave out, and count, points that are further off than this"),
              plan.distanceLimit, parseLength);
    addOption(compare, "--coverage", "SHARE",
              CommandLine::tr("How much of the surface a pass needs to have seen (default: 0.8)"), plan.coverage,
              numberParser(0, 1));
    addReport(compare, options->report);
    addReportUnit(compare, options->unit);
    addHeaderOption(compare, options->plan.header);
    compare.callback([&, options] { status = runCompare(input, *options); });
}

void addCheck(CLI::App& program, CommandInput& input, ExitStatus& status) {
    const auto options = std::make_shared<CheckOptions>();
    CLI::App& check = *program.add_subcommand(
        "check", CommandLine::tr("Hold scans against a plan, or against a model's own tolerances").toStdString());
    addInput(check, input, "PROJECT");
    check.get_option("PROJECT")->description(
        CommandLine::tr("A .partscope project with a plan, or an annotated STEP file").toStdString());
    check.get_option("--unit")->description(
        CommandLine::tr("The unit of scans that declare none (default: that of the project's)").toStdString());
    addOption(check, "--actual", "FILE", CommandLine::tr("The scans to check (default: the project's own)"),
              [options](const QString& file) { options->actuals.append(file); })
        ->expected(1, -1)
        ->allow_extra_args()
        ->take_all();
    addReport(check, options->report);
    addReportUnit(check, options->unit);
    addHeaderOption(check, options->header);
    check.callback([&, options] { status = runCheck(input, *options, check.count("--unit") > 0); });
}

void addMerge(CLI::App& program, CommandInput& input, ExitStatus& status) {
    const auto options = std::make_shared<MergeOptions>();
    CLI::App& report = *program.add_subcommand(
        "report", CommandLine::tr("Make one report from the results of several checks").toStdString());
    addOption(report, "RESULT", "", CommandLine::tr("What “check --json” printed"),
              [options](const QString& file) { options->results.append(file); })
        ->required()
        ->expected(1, -1)
        ->allow_extra_args()
        ->take_all();
    addOption(report, "-o,--output", "FILE",
              CommandLine::tr("The report to write: .html, .pdf, .xlsx, .qif, .dfq or .csv"), options->report, anyText)
        ->required();
    addReportUnit(report, options->unit);
    addHeaderOption(report, options->header);
    report.add_flag("--json", input.json, CommandLine::tr("Print one JSON object").toStdString());
    report.callback([&, options] { status = runReport(*options, input.json); });
}

} // namespace

void addInspections(CLI::App& program, CommandInput& input, ExitStatus& status) {
    addCompare(program, input, status);
    addCheck(program, input, status);
    addMerge(program, input, status);
}

} // namespace partscope
