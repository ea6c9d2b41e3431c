#include "app/command_line.h"

#include "app/commands.h"
#include "app/window_command.h"
#include "translations/language.h"

#include <QGuiApplication>
#include <QLoggingCategory>

#include <algorithm>
#include <memory>
#include <span>

namespace partscope {
namespace {

/// Commands need no display, so they get an application that asks for none. Only a report needs fonts, which are slower
/// to start.
std::unique_ptr<QCoreApplication> applicationFor(std::span<char*> arguments, int& programOnly) {
    if (std::ranges::none_of(
            arguments, [](std::string_view each) { return each == "--report" || each.starts_with("--report="); })) {
        return std::make_unique<QCoreApplication>(programOnly, arguments.data());
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QPA_OFFSCREEN_NO_GLX", "1");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Qt would complain that there is no desktop session.
    QLoggingCategory::setFilterRules("default.warning=false");
    return std::make_unique<QGuiApplication>(programOnly, arguments.data());
}

} // namespace

int runCommandLine(int argc, char** argv) {
    QCoreApplication::setOrganizationName("partscope");
    QCoreApplication::setApplicationName("partscope");
    QCoreApplication::setApplicationVersion(PARTSCOPE_VERSION);
    const auto outcome = [&] {
        int programOnly = 1;
        const auto application = applicationFor(std::span(argv, argc), programOnly);
        installLanguage({});
        return runCommand(argc, argv);
    }();
    const auto* request = std::get_if<WindowRequest>(&outcome);
    return request ? runWindow(argv[0], request->files, request->unit) : std::get<int>(outcome);
}

} // namespace partscope
