#include "analysis/clearance/clearance.h"
#include "app/commands.h"
#include "app/opened_input.h"
#include "app/output.h"
#include "engine/snapping.h"
#include "io/export_scene.h"
#include "io/project_file.h"
#include "io/section_file.h"
#include "report/rows/analysis_rows.h"
#include "report/rows/csv.h"
#include "report/rows/feature_rows.h"
#include "report/rows/hole_rows.h"
#include "report/rows/review_rows.h"
#include "report/rows/size_rows.h"

namespace partscope {
namespace {

using Analysis = std::function<Summary(const OpenedInput&, const NumberFormat&)>;

/// What the commands' options are parsed into. Only one command runs.
struct Arguments {
    glm::dvec3 point{0};
    std::optional<glm::dvec3> direction;
    std::optional<glm::dvec3> near;
    std::vector<glm::dvec3> picks;
    std::optional<double> number;
    std::optional<double> allowance;
    Primitive::Kind kind = Primitive::Kind::Plane;
    QString output;
};

class Analyses {
public:
    CLI::App& program;
    CommandInput& input;
    ExitStatus& status;
    std::shared_ptr<Arguments> arguments = std::make_shared<Arguments>();

    void runs(CLI::App& command, const Analysis& analyse) const {
        command.callback([analyses = *this, analyse] { analyses.run(analyse); });
    }

    CLI::App& add(const std::string& name, const QString& help, const Analysis& analyse) const {
        CLI::App& command = addCommand(program, name, help, input);
        runs(command, analyse);
        return command;
    }

private:
    void run(const Analysis& analyse) const {
        const OpenedInput opened = openInput(input);
        Summary summary = aboutFile(input.file, [&] { return analyse(opened, formatFor(opened.scene.bounds())); });
        summary.warnings.insert(summary.warnings.begin(), opened.warnings.begin(), opened.warnings.end());
        printResult(summary, input.json);
        status = statusOf(summary.verdict);
    }
};

Summary infoOf(const CommandInput& input, const OpenedInput& opened, const NumberFormat& format) {
    const Model project{.format = "partscope", .unit = "mm"};
    const Model& file = isProjectPath(input.file) ? project : opened.scene.models().front()->file;
    const QString taken = symbol(input.forcedUnit.value_or(input.unit));
    Value unit{.text = CommandLine::tr("not declared; taken as %1").arg(taken)};
    if (file.unit) {
        unit = {*file.unit, input.forcedUnit ? CommandLine::tr("%1; taken as %2").arg(*file.unit, taken) : *file.unit};
    }
    Summary summary = summaryOf(figuresOf(opened.scene.countedInstances()), format);
    std::ranges::copy(overlapAmong(opened.countedParts()), std::back_inserter(summary.warnings));
    summary.rows.insert(summary.rows.begin(), {{"format", CommandLine::tr("Format"), {file.format, file.format}},
                                               {"unit", CommandLine::tr("Unit"), unit}});
    return summary;
}

Summary sectionOf(const Arguments& arguments, const OpenedInput& opened, const NumberFormat& format) {
    if (!arguments.output.isEmpty()) {
        requireSectionPath(arguments.output);
        requireNotASource(opened.scene, arguments.output);
    }
    const SectionResult result =
        analyseSection(Surfaces(opened.countedParts()), {arguments.point, *arguments.direction}, terminalProgress());
    if (!arguments.output.isEmpty()) {
        writeSection(result.section, arguments.output);
    }
    return summaryOf(result, format);
}

Summary measurementAt(std::span<const glm::dvec3> points, const Scene& scene, const NumberFormat& format) {
    const Progress progress = terminalProgress();
    Measurer measurer;
    std::vector<SharedCandidate> picks;
    for (const glm::dvec3& point : points) {
        const auto aimed = aimNear(scene, point);
        const auto candidate = aimed ? measurer.candidateAt(aimed->first, aimed->second, progress) : std::nullopt;
        if (!candidate) {
            throw Refusal(Diagnostic("nothing_to_measure", "there is nothing to measure near that point"));
        }
        picks.push_back(std::make_shared<Candidate>(*candidate));
    }
    return summaryOf(picks, measurer.read(scene.finder(), anchorsOf(picks), progress), format);
}

void addFeatureCommands(const Analyses& analyses) {
    Arguments& arguments = *analyses.arguments;
    CLI::App& fit =
        *analyses.program.add_subcommand("fit", CommandLine::tr("Fit a shape to a file's points").toStdString());
    addChoice(fit, "SHAPE", "plane|circle|sphere|cylinder", CommandLine::tr("The shape to fit"), arguments.kind)
        ->required();
    addInput(fit, analyses.input);
    addOverrides(fit, analyses.input);
    addOption(fit, "--near", "x,y,z", CommandLine::tr("Fit only the face at this point"), arguments.near, parsePoint);
    analyses.runs(fit, [&](const OpenedInput& opened, const NumberFormat& format) {
        return summaryOf(analyseFit(opened.countedParts(), arguments.kind, arguments.near, terminalProgress()), format);
    });

    CLI::App& measure = analyses.add("measure", CommandLine::tr("Measure what is at one or two points"),
                                     [&](const OpenedInput& opened, const NumberFormat& format) {
                                         return measurementAt(arguments.picks, opened.scene, format);
                                     });
    const auto addPick = [&](const QString& text) {
        if (arguments.picks.size() == 2) {
            throw Refusal(Diagnostic("two_points_at_most", "must be one of at most two points"));
        }
        arguments.picks.push_back(parsePoint(text));
    };
    addOption(measure, "--at", "x,y,z", CommandLine::tr("A point on or near the model; once or twice"), addPick)
        ->required()
        ->take_all();

    analyses.add("holes", CommandLine::tr("Call out the holes, and find the inside corners and pockets"),
                 [](const OpenedInput& opened, const NumberFormat& format) {
                     return summaryOf(holesIn(opened.scene, terminalProgress()), format);
                 });

    CLI::App& section = analyses.add("section", CommandLine::tr("Cut a file with a plane"),
                                     std::bind_front(sectionOf, std::cref(arguments)));
    addOption(section, "--point", "x,y,z", CommandLine::tr("A point of the plane"), arguments.point, parsePoint)
        ->required();
    addOption(section, "--normal", "x,y,z", CommandLine::tr("The plane's normal; not zero"), arguments.direction,
              parseDirection)
        ->required();
    addOption(section, "-o,--output", "SVG|DXF", CommandLine::tr("A drawing of the cut to write"), arguments.output,
              anyText);
}

void addSolidCommands(const Analyses& analyses) {
    Arguments& arguments = *analyses.arguments;
    analyses.add("health", CommandLine::tr("Count the defects of a mesh"),
                 [](const OpenedInput& opened, const NumberFormat& format) {
                     return summaryOf(analyseHealth(Surfaces(opened.countedParts()), terminalProgress()), format);
                 });

    CLI::App& thickness =
        analyses.add("thickness", CommandLine::tr("Find the thinnest wall"),
                     [&](const OpenedInput& opened, const NumberFormat& format) {
                         return summaryOf(analyseThickness(wallsOf(Surfaces(opened.countedParts()), terminalProgress()),
                                                           arguments.number),
                                          format);
                     });
    addOption(thickness, "--min", "MM", CommandLine::tr("Fail if a wall is thinner than this"), arguments.number,
              parseLength);

    CLI::App& mass = analyses.add("mass", CommandLine::tr("Give the mass, centroid, inertia, smallest box and stock"),
                                  [&](const OpenedInput& opened, const NumberFormat& format) {
                                      MassResult result =
                                          massIn(opened.scene, {}, arguments.number, terminalProgress());
                                      result.allowance = arguments.allowance.value_or(result.allowance);
                                      return summaryOf(result, format);
                                  });
    addDensity(mass, arguments.number);
    addOption(mass, "--allowance", "MM",
              CommandLine::tr("What stock has to spare on each side (default: the project's)"), arguments.allowance,
              numberParser(0, 1e6));

    CLI::App& overhang =
        analyses.add("overhang", CommandLine::tr("Find the area that a printer must support"),
                     [&](const OpenedInput& opened, const NumberFormat& format) {
                         const glm::dvec3 up = arguments.direction.value_or(direction(opened.upAxis()));
                         return summaryOf(analyseOverhang(Surfaces(opened.countedParts()), up,
                                                          arguments.number.value_or(usualOverhang), terminalProgress()),
                                          format);
                     });
    addOption(overhang, "--angle", "DEGREES", CommandLine::tr("The steepest overhang that needs none (default: 45)"),
              arguments.number, numberParser(0, greatestSlopeLimit));
    addOption(overhang, "--up", "x,y,z", CommandLine::tr("The build direction (default: the file's up axis)"),
              arguments.direction, parseDirection);

    CLI::App& draft =
        analyses.add("draft", CommandLine::tr("Find the area that would stick in a mould"),
                     [&](const OpenedInput& opened, const NumberFormat& format) {
                         return summaryOf(analyseDraft(Surfaces(opened.countedParts()), *arguments.direction,
                                                       arguments.number.value_or(usualDraft), terminalProgress()),
                                          format);
                     });
    addOption(draft, "--pull", "x,y,z", CommandLine::tr("The direction in which the mould opens"), arguments.direction,
              parseDirection)
        ->required();
    addOption(draft, "--angle", "DEGREES", CommandLine::tr("The least draft (default: 1)"), arguments.number,
              numberParser(0, greatestSlopeLimit));
}

void addAssemblyCommands(const Analyses& analyses) {
    Arguments& arguments = *analyses.arguments;
    CLI::App& parts = analyses.add("parts", CommandLine::tr("List the different parts, with their counts and masses"),
                                   [&](const OpenedInput& opened, const NumberFormat& format) {
                                       const PartsList list =
                                           partsListOf(opened.scene, arguments.number, terminalProgress());
                                       if (!arguments.output.isEmpty()) {
                                           requireEnding(arguments.output, "csv");
                                           requireNotASource(opened.scene, arguments.output);
                                           writeCsv(arguments.output, partsAsCsv(list, format.unit));
                                       }
                                       return summaryOf(list, format);
                                   });
    addDensity(parts, arguments.number);
    addOption(parts, "-o,--output", "CSV", CommandLine::tr("A table to write"), arguments.output, anyText);

    CLI::App& clashes = analyses.add(
        "clashes", CommandLine::tr("Find all parts that interfere or are too close"),
        [&](const OpenedInput& opened, const NumberFormat& format) {
            return summaryOf(clashesIn(opened.scene, arguments.number.value_or(0), terminalProgress()), format);
        });
    addOption(clashes, "--clearance", "MM", CommandLine::tr("Also list the gaps under this"), arguments.number,
              numberParser(0, 1e6));
}

} // namespace

void addAnalyses(CLI::App& program, CommandInput& input, ExitStatus& status) {
    const Analyses analyses{program, input, status};
    analyses.add("info", CommandLine::tr("Print a file's size, counts, area and volume"),
                 std::bind_front(infoOf, std::cref(input)));
    addFeatureCommands(analyses);
    addSolidCommands(analyses);
    addAssemblyCommands(analyses);
}

} // namespace partscope
