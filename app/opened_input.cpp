#include "app/opened_input.h"

#include "app/output.h"
#include "io/open_scene.h"
#include "scene/edits.h"
#include "scene/figures.h"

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

OpenedInput openInput(const CommandInput& input, Purpose purpose) {
    const OpenedScene opened = openScene(input.file, input.unit, purpose, terminalProgress());
    Scene scene(opened.project.document, opened.library);
    if (input.forcedUnit) {
        if (isProjectPath(input.file)) {
            throw FileError(input.file,
                            Diagnostic("project_has_units", "a project keeps the unit of each model; change it there"));
        }
        scene = {withUnit(scene, scene.document().models.front().id, *input.forcedUnit), opened.library};
    }
    if (input.withReference) {
        scene = {withReferenceTakenIn(scene, wholeModels(scene.document()), true), opened.library};
    }
    Diagnostics warnings = warningsOf(opened);
    std::ranges::copy(referenceLeftOut(scene), std::back_inserter(warnings));
    return {scene, opened.project.camera, warnings};
}

} // namespace partscope
