#include "app/opened_input.h"

#include "app/output.h"
#include "io/open_scene.h"

#include <QFileInfo>

namespace partscope {
namespace {

Diagnostics warningsOf(const OpenedScene& opened) {
    Diagnostics warnings;
    QSet<QString> seen;
    for (const ModelEntry& entry : opened.project.document.models) {
        const QString name = opened.library.size() > 1 ? QFileInfo(entry.path).fileName() : QString();
        if (!seen.contains(entry.path)) {
            for (const Diagnostic& warning : opened.library[entry.path]->file.warnings) {
                warnings.push_back(warning.about(name.toStdString()));
            }
        }
        seen.insert(entry.path);
    }
    return warnings;
}

} // namespace

Axis OpenedInput::upAxis() const {
    if (camera) {
        return camera->upAxis;
    }
    const QList<ModelEntry>& models = scene.document().models;
    return models.isEmpty() ? Axis::Z : scene.model(models.front().id)->file.up;
}

OpenedInput openInput(const QString& file, Unit assumedUnit, Purpose purpose) {
    const OpenedScene opened = openScene(file, assumedUnit, purpose, terminalProgress());
    return {Scene(opened.project.document, opened.library), opened.project.camera, warningsOf(opened)};
}

} // namespace partscope
