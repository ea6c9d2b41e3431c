#include "app/opened_input.h"

#include "app/output.h"
#include "io/open_scene.h"

#include <QFileInfo>

namespace partscope {
namespace {

QStringList warningsOf(const OpenedScene& opened) {
    QStringList warnings;
    for (const ModelEntry& entry : opened.project.document.models) {
        const QString prefix = opened.library.size() > 1 ? QFileInfo(entry.path).fileName() + ": " : QString();
        for (const QString& warning : opened.library[entry.path]->file.warnings) {
            warnings.append(prefix + warning);
        }
    }
    warnings.removeDuplicates();
    return warnings;
}

} // namespace

OpenedInput openInput(const QString& file, Unit assumedUnit, Purpose purpose) {
    const OpenedScene opened = openScene(file, assumedUnit, purpose, terminalProgress());
    return {Scene(opened.project.document, opened.library), opened.project.camera, warningsOf(opened)};
}

} // namespace partscope
