#include "app/convert_command.h"

#include "app/output.h"
#include "io/export_scene.h"
#include "io/file_error.h"

#include <QCoreApplication>

namespace partscope {

void runConvert(const CommandInput& input, const QString& output, bool overwriteSource) {
    const OpenedScene opened = openScene(input.file, input.unit, Purpose::Measuring, terminalProgress());
    const Scene scene(opened.project.document, opened.library);
    if (!overwriteSource && wouldReplaceSource(scene, output)) {
        throw FileError(output,
                        QCoreApplication::translate(
                            "Convert", "this would replace a source file; choose another name, or add --force"));
    }
    const QStringList warnings =
        warningsOf(opened) + exportInstances(scene, scene.visibleInstances(), output, terminalProgress());
    if (input.json) {
        printResult(QJsonObject{{"file", output}, {"warnings", QJsonArray::fromStringList(warnings)}});
    } else {
        printWarnings(warnings);
    }
}

} // namespace partscope
