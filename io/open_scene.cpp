#include "io/open_scene.h"

#include "io/file_error.h"
#include "io/native_path.h"
#include "io/read_model.h"
#include "scene/edits.h"

#include <QDir>

namespace partscope {

QString documentPath(const QString& path) {
    std::error_code missing;
    const std::filesystem::path file = std::filesystem::absolute(nativePathOf(path), missing);
    const std::filesystem::path folder = std::filesystem::canonical(file.parent_path(), missing);
    return textOfPath(missing ? file.lexically_normal() : folder / file.filename());
}

std::shared_ptr<const LoadedModel> prepareFile(const QString& path, Model model, Purpose purpose,
                                               const Progress& progress) {
    return namingFile(path, [&] { return prepareModel(std::move(model), purpose, progress); });
}

OpenedScene openScene(const QString& path, Unit assumedUnit, Purpose purpose, const Progress& progress) {
    OpenedScene opened;
    opened.project = isProjectPath(path) ? readProject(path) : Project{withModel({}, documentPath(path), assumedUnit)};
    const QList<ModelEntry>& entries = opened.project.document.models;
    const auto count = static_cast<double>(entries.size());
    for (int i = 0; i < entries.size(); ++i) {
        const QString& file = entries[i].path;
        const Progress step = progress.step(i / count, (i + 1) / count);
        if (!opened.library.contains(file)) {
            opened.library.insert(file,
                                  prepareFile(file, readModel(file, step.step(0, 0.3)), purpose, step.step(0.3, 1)));
        }
    }
    return opened;
}

} // namespace partscope
