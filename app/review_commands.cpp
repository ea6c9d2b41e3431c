#include "app/commands.h"
#include "app/opened_input.h"
#include "app/output.h"
#include "io/export_scene.h"
#include "io/output_file.h"
#include "io/pack.h"
#include "report/report.h"
#include "report/rows/review_rows.h"

namespace partscope {

namespace {

struct ReviewOptions {
    QString second;
    std::optional<double> density;
    Unit unit = Unit::Millimetre;
};

Summary diffOf(const CommandInput& input, const ReviewOptions& options) {
    CommandInput other = input;
    other.file = options.second;
    const OpenedInput earlier = openInput(input);
    const OpenedInput later = openInput(other);
    Diagnostics warnings;
    for (const auto& [opened, file] : {std::pair(&earlier, input.file), {&later, other.file}}) {
        aboutFile(file, [side = opened] { return Surfaces(side->countedParts()); });
        for (const Diagnostic& warning : opened->warnings) {
            warnings.push_back(warning.about(file.toStdString()));
        }
    }
    Summary summary =
        summaryOf(changesIn({earlier.scene}, {later.scene}, options.density, Skins::LeftOut, terminalProgress()),
                  formatFor(earlier.scene.bounds()));
    summary.warnings.insert(summary.warnings.begin(), warnings.begin(), warnings.end());
    return summary;
}

Summary repairOf(const CommandInput& input, const ReviewOptions& options) {
    const OpenedInput opened = openInput(input);
    Summary summary = summaryOf(repairInto(options.second, opened.scene, {}, opened.upAxis(), terminalProgress()),
                                formatFor(opened.scene.bounds()));
    summary.warnings.insert(summary.warnings.begin(), opened.warnings.begin(), opened.warnings.end());
    return summary;
}

Summary summaryWrittenFor(const CommandInput& input, const ReviewOptions& options) {
    summaryFormOf(options.second);
    requireWritable(options.second);
    const OpenedInput opened = openInput(input, Purpose::Drawing);
    Document document = opened.scene.document();
    if (options.density) {
        document.density = options.density;
        document.densities.clear();
    }
    Diagnostics warnings = opened.warnings;
    std::ranges::copy(writeSummary({document, opened.scene.library()}, opened.upAxis(), options.unit, options.second,
                                   terminalProgress()),
                      std::back_inserter(warnings));
    return {.rows = {{"file", {}, {options.second}}}, .warnings = warnings};
}

Summary packWrittenFor(const CommandInput& input, const ReviewOptions& options) {
    requireEnding(options.second, packExtension);
    const OpenedInput opened = openInput(input);
    writePack(opened.scene, opened.camera, options.second, terminalProgress());
    return {.rows = {{"file", {}, {options.second}}}};
}

} // namespace

void addReviews(CLI::App& program, CommandInput& input, ExitStatus& status) {
    const auto options = std::make_shared<ReviewOptions>();
    const auto runs = [&](CLI::App& command, Summary (*run)(const CommandInput&, const ReviewOptions&)) {
        command.callback([&input, &status, options, run] {
            const Summary summary = aboutFile(input.file, [&] { return run(input, *options); });
            printResult(summary, input.json);
            status = statusOf(summary.verdict);
        });
    };
    CLI::App& diff = *program.add_subcommand(
        "diff", CommandLine::tr("List what changed from one revision to the next").toStdString());
    addInput(diff, input, "OLD");
    addOption(diff, "NEW", "", CommandLine::tr("The later revision"), options->second, anyText)->required();
    addDensity(diff, options->density);
    runs(diff, diffOf);

    CLI::App& repair =
        addCommand(program, "repair", CommandLine::tr("Write a copy of a mesh with its defects mended"), input);
    addOption(repair, "OUT", "", CommandLine::tr("The STL, OBJ, PLY, GLB or 3MF file to write"), options->second,
              anyText)
        ->required();
    runs(repair, repairOf);

    CLI::App& summary =
        addCommand(program, "summary", CommandLine::tr("Write a sheet with pictures and figures"), input);
    addOption(summary, "-o,--output", "HTML|PDF", CommandLine::tr("The sheet to write"), options->second, anyText)
        ->required();
    addDensity(summary, options->density);
    addOption(summary, "--report-unit", "mm|cm|m|in|ft|um", CommandLine::tr("The unit of the sheet (default: mm)"),
              options->unit, parseUnit);
    runs(summary, summaryWrittenFor);

    CLI::App& pack = addCommand(program, "pack", CommandLine::tr("Put a project and its models into one file"), input);
    addOption(pack, "OUT", "", CommandLine::tr("The .pspack file to write"), options->second, anyText)->required();
    runs(pack, packWrittenFor);
}

} // namespace partscope
