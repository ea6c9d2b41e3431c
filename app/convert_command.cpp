#include "app/convert_command.h"

#include "app/opened_input.h"
#include "app/output.h"
#include "io/export_scene.h"
#include "io/file_error.h"

#include <QCoreApplication>

namespace partscope {

void runConvert(const CommandInput& input, const QString& output, bool overwriteSource) {
    const OpenedInput opened = openInput(input.file, input.unit);
    const Scene& scene = opened.scene;
    if (!overwriteSource && wouldReplaceSource(scene, output)) {
        throw FileError(output,
                        QCoreApplication::translate(
                            "Convert", "this would replace a source file; choose another name, or add --force"));
    }
    const QStringList warnings =
        opened.warnings + exportInstances(scene, scene.visibleInstances(), output, terminalProgress());
    if (input.json) {
        printResult(QJsonObject{{"file", output}, {"warnings", QJsonArray::fromStringList(warnings)}});
    } else {
        printWarnings(warnings);
    }
}

} // namespace partscope
