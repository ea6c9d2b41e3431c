#include "app/commands.h"
#include "app/opened_input.h"
#include "app/output.h"
#include "io/common/messages.h"
#include "io/export_scene.h"
#include "io/file_error.h"

namespace partscope {
namespace {

void runConvert(const CommandInput& input, const QString& output, bool overwriteSource) {
    const OpenedInput opened = openInput(input);
    const Scene& scene = opened.scene;
    if (!overwriteSource && wouldReplaceSource(scene, output)) {
        throw FileError(output, Diagnostic("would_replace_source",
                                           "this would replace a source file; choose another name, or add --force"));
    }
    Diagnostics warnings = opened.warnings;
    addWarnings(warnings, exportScene(scene, {}, output, opened.upAxis(), terminalProgress()));
    printResult({.rows = {{"file", {}, {output}}}, .warnings = warnings}, input.json);
}

} // namespace

void addConvert(CLI::App& program, CommandInput& input) {
    const auto output = std::make_shared<QString>();
    CLI::App& convert =
        addCommand(program, "convert", CommandLine::tr("Write a file, as placed, in another format"), input);
    addOption(convert, "OUT", "", CommandLine::tr("The STL, OBJ, PLY, GLB or 3MF file to write"), *output, anyText)
        ->required();
    const CLI::Option* force =
        convert.add_flag("--force")->description(CommandLine::tr("Allow replacing the source file").toStdString());
    convert.callback([&input, output, force] { runConvert(input, *output, force->count() > 0 && force->as<bool>()); });
}

} // namespace partscope
