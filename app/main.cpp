#include "app/commands.h"
#include "app/output.h"
#include "platform/user_session.h"
#include "scene/unit.h"
#include "translations/diagnostic_text.h"
#include "translations/language.h"
#include "widgets/desktop.h"

#include <QApplication>
#include <QGuiApplication>
#include <QLoggingCategory>
#include <QStringList>

#include <algorithm>
#include <memory>
#include <span>

namespace partscope {
namespace {

/// Commands need no display, so they get an application that asks for none. Only a report needs fonts, which are slower
/// to start.
std::unique_ptr<QCoreApplication> applicationFor(std::span<char*> arguments, int& programOnly) {
    if (std::ranges::none_of(arguments, [](std::string_view each) {
            return each == "report" || each == "summary" || each == "--report" || each.starts_with("--report=");
        })) {
        return std::make_unique<QCoreApplication>(programOnly, arguments.data());
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QPA_OFFSCREEN_NO_GLX", "1");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Qt would complain that there is no desktop session.
    QLoggingCategory::setFilterRules("default.warning=false");
    return std::make_unique<QGuiApplication>(programOnly, arguments.data());
}

/// Opens the window on `files` and returns the exit status when it closes.
int runWindow(char* program, const QStringList& files, Unit assumedUnit) {
    if (!platform::hasDisplay()) {
        printMessage("there is no display to open a window on; see --help for the commands that need none");
        return Failed;
    }
    // By default Qt waits 5 ms before each frame, and loads OpenGL drivers that we never use.
    qputenv("QT_QPA_UPDATE_IDLE_TIME", "0");
    qputenv("QT_XCB_GL_INTEGRATION", "none");
    platform::showQtTheVulkanLoader();
    int argumentCount = 1;
    const QApplication application(argumentCount, &program);
    const Desktop desktop(files, assumedUnit);
    return QApplication::exec();
}

struct WindowRequest {
    QStringList files;
    Unit unit = Unit::Millimetre;
};

/// Runs a command and returns its exit status, or returns the request for a window if there is no command.
std::variant<int, WindowRequest> runCommand(int argc, char** argv) {
    CLI::App program(CommandLine::tr("Inspect 3D parts. With no command, opens the window.").toStdString(),
                     "partscope");
    program.set_version_flag("--version", "partscope " + QCoreApplication::applicationVersion().toStdString(),
                             CommandLine::tr("Print the version").toStdString());
    program.set_help_flag("-h,--help", CommandLine::tr("Print this help").toStdString());
    addDescribeFlag(program);
    program.require_subcommand(0, 1);
    CommandInput input;

    ExitStatus status = Done;
    addAnalyses(program, input, status);
    addPlanning(program, input);
    addInspections(program, input, status);

    addReviews(program, input, status);
    addRender(program, input);
    addConvert(program, input);

    QStringList files;
    addOption(program, "FILE", "", CommandLine::tr("Models or a .partscope project to open"),
              [&](const QString& file) { files.append(file); })
        ->expected(1, -1)
        ->allow_extra_args()
        ->take_all();
    addUnit(program, input.unit);

    try {
        program.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? Done : Failed;
    }
    if (!program.get_subcommands().empty()) {
        return status;
    }
    return WindowRequest{files, input.unit};
}

int runCommandLine(int argc, char** argv) {
    QCoreApplication::setOrganizationName("partscope");
    QCoreApplication::setApplicationName("partscope");
    QCoreApplication::setApplicationVersion(PARTSCOPE_VERSION);
    const auto outcome = [&] {
        int programOnly = 1;
        const auto application = applicationFor(std::span(argv, argc), programOnly);
        installLanguage({});
        try {
            auto done = runCommand(argc, argv);
            requireResultsWritten();
            return done;
        } catch (const Refusal& refusal) {
            // While the application is there to translate it.
            printMessage(textOf(refusal.diagnostic));
            return std::variant<int, WindowRequest>(Failed);
        }
    }();
    const auto* request = std::get_if<WindowRequest>(&outcome);
    return request ? runWindow(argv[0], request->files, request->unit) : std::get<int>(outcome);
}

} // namespace
} // namespace partscope

int main(int argc, char** argv) {
    try {
        return partscope::runCommandLine(argc, argv);
    } catch (const std::exception& error) {
        partscope::printMessage(QString::fromUtf8(error.what()));
        return partscope::Failed;
    }
}
