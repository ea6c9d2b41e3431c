#include "io/export_scene.h"

#include "io/export/export_parts.h"
#include "io/file_error.h"

#include <QFileInfo>

#include <filesystem>

namespace partscope {

bool isSameFile(const QString& first, const QString& second) {
    std::error_code missing;
    return std::filesystem::equivalent(QFileInfo(first).filesystemFilePath(), QFileInfo(second).filesystemFilePath(),
                                       missing);
}

bool wouldReplaceSource(const Scene& scene, const QString& path) {
    const auto isTarget = [&](const QString& source) { return isSameFile(path, source); };
    return std::ranges::any_of(scene.document().models, [&](const ModelEntry& entry) {
        const LoadedModel* model = scene.model(entry.id);
        return isTarget(entry.path) || (model && std::ranges::any_of(model->file.companions, isTarget));
    });
}

void requireNotASource(const Scene& scene, const QString& path) {
    if (wouldReplaceSource(scene, path)) {
        throw FileError(path, Diagnostic("would_replace_source",
                                         "this would replace one of the model's own files; choose another name"));
    }
}

Diagnostics exportInstances(const Scene& scene, std::span<const Instance* const> instances, const QString& path,
                            const Progress& progress) {
    std::vector<ExportedPart> parts;
    parts.reserve(instances.size());
    for (const Instance* instance : instances) {
        parts.push_back({scene.nameOf(instance->part), &instance->body->mesh, instance->transform});
    }
    return exportParts(parts, path, progress);
}

} // namespace partscope
