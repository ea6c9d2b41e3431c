#include "app/commands.h"

#include "app/check_command.h"
#include "app/compare_command.h"
#include "app/convert_command.h"
#include "app/description.h"
#include "app/info_command.h"
#include "app/inspect_commands.h"
#include "app/option_values.h"
#include "app/options.h"
#include "app/render_command.h"

namespace partscope {
namespace {

QStringList textsOf(const std::vector<std::string>& arguments) {
    QStringList texts;
    for (const std::string& argument : arguments) {
        texts.append(QString::fromLocal8Bit(argument.c_str()));
    }
    return texts;
}

void addUnit(CLI::App& command, Unit& unit) {
    addOption(command, "--unit", "mm|cm|m|in|ft|um",
              CommandLine::tr("The unit of a file that declares none (default: mm)"), unit, unitWithSymbol);
}

void addInput(CLI::App& command, CommandInput& input, const std::string& name = "FILE") {
    addOption(command, name, "", CommandLine::tr("A model or a .partscope project"), input.file, anyText)->required();
    addUnit(command, input.unit);
    command.add_flag("--json", input.json, CommandLine::tr("Print one JSON object").toStdString());
}

CLI::App& addCommand(CLI::App& program, const std::string& name, const QString& help, CommandInput& input) {
    CLI::App& command = *program.add_subcommand(name, help.toStdString());
    addInput(command, input);
    return command;
}

void addRenderOptions(CLI::App& command, RenderOptions& options) {
    addOption(command, "-o,--output", "IMAGE", CommandLine::tr("The image to write"), options.output, anyText)
        ->required();
    addOption(command, "--size", "WxH", CommandLine::tr("In pixels (default: 1280x960)"), options.size, parseSize);
    addOption(command, "--background", "#rrggbb|transparent", CommandLine::tr("Default: white"), options.background,
              parseColour);
    addChoice(command, "--style", "shaded|edges|wireframe", CommandLine::tr("Default: shaded"), options.style);
    command.add_flag("--ortho", options.orthographic, CommandLine::tr("Orthographic projection").toStdString());
    auto* view = addOption(command, "--view", "NAME",
                           CommandLine::tr("front, back, left, right, top, bottom, iso (default) or a saved viewpoint"),
                           options.view, anyText);
    auto* eye = addOption(command, "--eye", "x,y,z", CommandLine::tr("Where the camera is"), options.eye, parsePoint);
    auto* target =
        addOption(command, "--target", "x,y,z", CommandLine::tr("What it looks at"), options.target, parsePoint);
    eye->needs(target)->excludes(view);
    command
        .add_flag("--all-views", options.allViews,
                  CommandLine::tr("Draw each saved viewpoint, to IMAGE with its name added").toStdString())
        ->excludes(view, eye);
    target->needs(eye);
    addOption(command, "--up", "x,y,z", CommandLine::tr("The direction of the picture's top"), options.up, parsePoint)
        ->needs(eye);
    addOption(command, "--fov", "1..120", CommandLine::tr("Vertical field of view in degrees (default with --eye: 45)"),
              options.fieldOfView, parseFieldOfView);
}

struct InspectionOptions {
    glm::dvec3 point{0};
    glm::dvec3 normal{0};
    QString output;
    std::optional<double> least;
    Primitive::Kind kind = Primitive::Kind::Plane;
    std::optional<glm::dvec3> near;
    std::vector<std::string> at;
};

void addInspections(CLI::App& program, CommandInput& input, InspectionOptions& options, ExitStatus& status) {
    addCommand(program, "health", CommandLine::tr("Count the defects of a mesh"), input).callback([&] {
        status = runHealth(input);
    });

    CLI::App& section = addCommand(program, "section", CommandLine::tr("Cut a file with a plane"), input);
    addOption(section, "--point", "x,y,z", CommandLine::tr("A point of the plane"), options.point, parsePoint)
        ->required();
    addOption(section, "--normal", "x,y,z", CommandLine::tr("The plane's normal; not zero"), options.normal,
              parseDirection)
        ->required();
    addOption(section, "-o,--output", "SVG|DXF", CommandLine::tr("A drawing of the cut to write"), options.output,
              anyText);
    section.callback([&] { runSection(input, options.point, options.normal, options.output); });

    CLI::App& fit = *program.add_subcommand("fit", CommandLine::tr("Fit a shape to a file's points").toStdString());
    addChoice(fit, "SHAPE", "plane|circle|sphere|cylinder", CommandLine::tr("The shape to fit"), options.kind)
        ->required();
    addInput(fit, input);
    addOption(fit, "--near", "x,y,z", CommandLine::tr("Fit only the face at this point"), options.near, parsePoint);
    fit.callback([&] { runFit(input, options.kind, options.near); });

    CLI::App& measure = addCommand(program, "measure", CommandLine::tr("Measure what is at one or two points"), input);
    measure
        .add_option("--at", options.at, CommandLine::tr("A point on or near the model; once or twice").toStdString())
        ->type_name("x,y,z")
        ->required()
        ->allow_extra_args(false);
    measure.callback([&] {
        std::vector<glm::dvec3> points;
        for (const std::string& text : options.at) {
            const auto point = parsePoint(QString::fromStdString(text));
            if (!point || points.size() == 2) {
                throw CLI::ValidationError("--at",
                                           CommandLine::tr("expected one or two points as x,y,z").toStdString());
            }
            points.push_back(*point);
        }
        runMeasure(input, points);
    });

    addCommand(program, "holes", CommandLine::tr("List the cylindrical holes"), input).callback([&] {
        runHoles(input);
    });

    CLI::App& thickness = addCommand(program, "thickness", CommandLine::tr("Find the thinnest wall"), input);
    addOption(thickness, "--min", "MM", CommandLine::tr("Fail if a wall is thinner than this"), options.least,
              parseLength);
    thickness.callback([&] { status = runThickness(input, options.least); });
}

void addReport(CLI::App& command, QString& report) {
    addOption(command, "--report", "FILE", CommandLine::tr("A report to write: .html, .pdf, .csv or .ply"), report,
              anyText);
}

void addCompare(CLI::App& program, CommandInput& input, CompareOptions& options, ExitStatus& status) {
    CLI::App& compare =
        *program.add_subcommand("compare", CommandLine::tr("Measure how far a scan is from its design").toStdString());
    addOption(compare, "NOMINAL", "", CommandLine::tr("The design: CAD or a mesh"), options.nominal, anyText)
        ->required();
    addInput(compare, input, "ACTUAL");
    addChoice(compare, "--align", "none|best", CommandLine::tr("best needs no starting pose (default: none)"),
              options.align);
    addOption(compare, "--tolerance", "MM", CommandLine::tr("Fail if a point is further off than this"),
              options.tolerance, parseLength);
    addOption(compare, "--limit", "MM", CommandLine::tr("Leave out, and count, points that are further off than this"),
              options.limit, parseLength);
    addReport(compare, options.report);
    compare.callback([&] { status = runCompare(input, options); });
}

void addCheck(CLI::App& program, CommandInput& input, CheckOptions& options, ExitStatus& status) {
    CLI::App& check = *program.add_subcommand(
        "check", CommandLine::tr("Repeat a project's alignment and checks on other scans").toStdString());
    addInput(check, input, "PROJECT");
    check.get_option("PROJECT")->description(CommandLine::tr("A .partscope project with a comparison").toStdString());
    check.get_option("--unit")->description(
        CommandLine::tr("The unit of scans that declare none (default: that of the project's)").toStdString());
    const auto store = [&options](const std::vector<std::string>& files) { options.actuals = textsOf(files); };
    check
        .add_option_function<std::vector<std::string>>(
            "--actual", store, CommandLine::tr("The scans to check (default: the project's own)").toStdString())
        ->type_name("FILE");
    addReport(check, options.report);
    check.callback([&] {
        options.unitGiven = check.count("--unit") > 0;
        status = runCheck(input, options);
    });
}

} // namespace

std::variant<int, WindowRequest> runCommand(int argc, char** argv) {
    CLI::App program(CommandLine::tr("Inspect 3D parts. With no command, opens the window.").toStdString(),
                     "partscope");
    program.set_version_flag("--version", "partscope " + QCoreApplication::applicationVersion().toStdString(),
                             CommandLine::tr("Print the version").toStdString());
    program.set_help_flag("-h,--help", CommandLine::tr("Print this help").toStdString());
    addDescribeFlag(program);
    program.require_subcommand(0, 1);
    CommandInput input;

    addCommand(program, "info", CommandLine::tr("Print a file's size, counts, area and volume"), input).callback([&] {
        runInfo(input);
    });

    RenderOptions render;
    CLI::App& renderCommand = addCommand(program, "render", CommandLine::tr("Draw a file into an image"), input);
    addRenderOptions(renderCommand, render);
    renderCommand.callback([&] { runRender(input, render); });

    QString converted;
    bool force = false;
    CLI::App& convert =
        addCommand(program, "convert", CommandLine::tr("Write a file, as placed, in another format"), input);
    addOption(convert, "OUT", "", CommandLine::tr("The STL, OBJ, PLY, GLB or 3MF file to write"), converted, anyText)
        ->required();
    convert.add_flag("--force", force, CommandLine::tr("Allow replacing the source file").toStdString());
    convert.callback([&] { runConvert(input, converted, force); });

    InspectionOptions inspection;
    ExitStatus status = Done;
    addInspections(program, input, inspection, status);
    CompareOptions comparison;
    addCompare(program, input, comparison, status);
    CheckOptions check;
    addCheck(program, input, check, status);

    std::vector<std::string> files;
    program.add_option("FILE", files, CommandLine::tr("Models or a .partscope project to open").toStdString())
        ->type_name("");
    addUnit(program, input.unit);

    try {
        program.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? Done : Failed;
    }
    if (!program.get_subcommands().empty()) {
        return status;
    }
    return WindowRequest{textsOf(files), input.unit};
}

} // namespace partscope
