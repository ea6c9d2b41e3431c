#include "app/command_line.h"

#include "app/convert_command.h"
#include "app/info_command.h"
#include "app/output.h"
#include "app/render_command.h"
#include "app/window_command.h"
#include "camera/camera.h"
#include "translations/language.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>
#include <QRegularExpression>

#include <variant>

namespace partscope {
namespace {

struct Message {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

/// Adds an option whose text `parse` turns into a value, or into nothing if it is not of the form `form`.
template <typename Target, typename Parse>
CLI::Option* addOption(CLI::App& command, const std::string& name, const std::string& form, const QString& help,
                       Target& target, Parse parse) {
    const auto store = [&target, parse, name, form](const std::string& argument) {
        const QString text = QString::fromLocal8Bit(argument.c_str());
        const auto value = parse(text);
        if (!value) {
            throw CLI::ValidationError(name,
                                       Message::tr("expected %1, not “%2”").arg(form.c_str(), text).toStdString());
        }
        target = *value;
    };
    return command.add_option_function<std::string>(name, store, help.toStdString())->type_name(form);
}

std::optional<QString> anyText(const QString& text) {
    return text;
}

std::optional<double> parseNumber(const QString& text) {
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<glm::dvec3> parsePoint(const QString& text) {
    const QStringList parts = text.split(',');
    if (parts.size() != 3 ||
        !std::ranges::all_of(parts, [](const QString& part) { return parseNumber(part).has_value(); })) {
        return std::nullopt;
    }
    return glm::dvec3(*parseNumber(parts[0]), *parseNumber(parts[1]), *parseNumber(parts[2]));
}

std::optional<QSize> parseSize(const QString& text) {
    const auto match = QRegularExpression("^(\\d{1,9})[xX×](\\d{1,9})$").match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    return size.isEmpty() ? std::nullopt : std::optional(size);
}

std::optional<QColor> parseColour(const QString& text) {
    const QColor colour = QColor::fromString(text);
    return colour.isValid() ? std::optional(colour) : std::nullopt;
}

std::optional<double> parseFieldOfView(const QString& text) {
    const auto degrees = parseNumber(text);
    return degrees >= narrowestFieldOfView && degrees <= widestFieldOfView ? degrees : std::nullopt;
}

std::optional<DrawStyle> parseStyle(const QString& text) {
    const qsizetype index = QStringList{"shaded", "edges", "wireframe"}.indexOf(text.toLower());
    return index < 0 ? std::nullopt : std::optional(static_cast<DrawStyle>(index));
}

void addUnit(CLI::App& command, Unit& unit) {
    addOption(command, "--unit", "mm|cm|m|in|ft|um", Message::tr("The unit of a file that declares none (default: mm)"),
              unit, unitWithSymbol);
}

CLI::App& addCommand(CLI::App& program, const std::string& name, const QString& help, CommandInput& input) {
    CLI::App& command = *program.add_subcommand(name, help.toStdString());
    addOption(command, "FILE", "", Message::tr("A model or a .partscope project"), input.file, anyText)->required();
    addUnit(command, input.unit);
    command.add_flag("--json", input.json, Message::tr("Print one JSON object").toStdString());
    return command;
}

void addRenderOptions(CLI::App& command, RenderOptions& options) {
    addOption(command, "-o,--output", "IMAGE", Message::tr("The image to write"), options.output, anyText)->required();
    addOption(command, "--size", "WxH", Message::tr("In pixels (default: 1280x960)"), options.size, parseSize);
    addOption(command, "--background", "#rrggbb|transparent", Message::tr("Default: white"), options.background,
              parseColour);
    addOption(command, "--style", "shaded|edges|wireframe", Message::tr("Default: shaded"), options.style, parseStyle);
    command.add_flag("--ortho", options.orthographic, Message::tr("Orthographic projection").toStdString());
    auto* view = addOption(command, "--view", "NAME",
                           Message::tr("front, back, left, right, top, bottom, iso (default) or a saved viewpoint"),
                           options.view, anyText);
    auto* eye = addOption(command, "--eye", "x,y,z", Message::tr("Where the camera is"), options.eye, parsePoint);
    auto* target = addOption(command, "--target", "x,y,z", Message::tr("What it looks at"), options.target, parsePoint);
    eye->needs(target)->excludes(view);
    target->needs(eye);
    addOption(command, "--up", "x,y,z", Message::tr("The direction of the picture's top"), options.up, parsePoint)
        ->needs(eye);
    addOption(command, "--fov", "1..120", Message::tr("Vertical field of view in degrees (default with --eye: 45)"),
              options.fieldOfView, parseFieldOfView);
}

struct WindowRequest {
    QStringList files;
    Unit unit = Unit::Millimetre;
};

/// Runs a command and returns its exit status, or returns the request for a window if there is no command.
std::variant<int, WindowRequest> runCommand(int argc, char** argv) {
    CLI::App program(Message::tr("Inspect 3D parts. With no command, opens the window.").toStdString(), "partscope");
    program.set_version_flag("--version", "partscope " PARTSCOPE_VERSION,
                             Message::tr("Print the version").toStdString());
    program.set_help_flag("-h,--help", Message::tr("Print this help").toStdString());
    program.require_subcommand(0, 1);
    CommandInput input;

    addCommand(program, "info", Message::tr("Print a file's size, counts, area and volume"), input).callback([&] {
        runInfo(input);
    });

    RenderOptions render;
    CLI::App& renderCommand = addCommand(program, "render", Message::tr("Draw a file into an image"), input);
    addRenderOptions(renderCommand, render);
    renderCommand.callback([&] { runRender(input, render); });

    QString converted;
    bool force = false;
    CLI::App& convert =
        addCommand(program, "convert", Message::tr("Write a file, as placed, in another format"), input);
    addOption(convert, "OUT", "", Message::tr("The STL, OBJ, PLY, GLB or 3MF file to write"), converted, anyText)
        ->required();
    convert.add_flag("--force", force, Message::tr("Allow replacing the source file").toStdString());
    convert.callback([&] { runConvert(input, converted, force); });

    std::vector<std::string> files;
    program.add_option("FILE", files, Message::tr("Models or a .partscope project to open").toStdString())
        ->type_name("");
    addUnit(program, input.unit);

    try {
        program.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? Done : Failed;
    } catch (const std::exception& error) {
        printMessage(QString::fromUtf8(error.what()));
        return Failed;
    }
    if (!program.get_subcommands().empty()) {
        return Done;
    }
    WindowRequest request{.unit = input.unit};
    for (const std::string& file : files) {
        request.files.append(QString::fromLocal8Bit(file.c_str()));
    }
    return request;
}

} // namespace

int runCommandLine(int argc, char** argv) {
    QCoreApplication::setOrganizationName("partscope");
    QCoreApplication::setApplicationName("partscope");
    QCoreApplication::setApplicationVersion(PARTSCOPE_VERSION);
    const auto outcome = [&] {
        // Commands need no display, so they get an application that asks for none.
        int programOnly = 1;
        const QCoreApplication application(programOnly, argv);
        installLanguage({});
        return runCommand(argc, argv);
    }();
    const auto* request = std::get_if<WindowRequest>(&outcome);
    return request ? runWindow(argv[0], request->files, request->unit) : std::get<int>(outcome);
}

} // namespace partscope
