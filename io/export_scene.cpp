#include "io/export_scene.h"

#include "io/common/messages.h"
#include "io/export/export_parts.h"
#include "io/file_error.h"
#include "io/native_path.h"
#include "scene/figures.h"

#include <filesystem>

namespace partscope {

bool isSameFile(const QString& first, const QString& second) {
    std::error_code missing;
    return std::filesystem::equivalent(nativePathOf(first), nativePathOf(second), missing);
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

Diagnostics exportScene(const Scene& scene, const Selection& selection, const QString& path, Axis up,
                        const Progress& progress) {
    std::vector<ExportedPart> parts;
    std::size_t curves = 0;
    for (const Instance* instance : scene.countedInstances(selection)) {
        const Body& body = *instance->body;
        if (body.mesh.isWire) {
            ++curves;
        } else {
            parts.push_back({scene.nameOf(instance->part), &body.mesh, instance->transform, !body.solidity.volume});
        }
    }
    Diagnostics warnings = exportParts(parts, path, up, progress);
    addWarnings(warnings, referenceLeftOut(scene, selection));
    const Document& document = scene.document();
    const auto notes = std::ranges::count(document.dimensions, Quantity::Note, &Dimension::quantity);
    warnOf(warnings, Diagnostic("curves_not_exported", "Sets of curves are not exported: %1."), curves);
    std::size_t annotations = 0;
    for (const auto& model : scene.models()) {
        annotations += model->file.pmi.annotations.size();
    }
    warnOf(warnings, Diagnostic("pmi_not_exported", "The model's annotations are not exported: %1."), annotations);
    warnOf(warnings, Diagnostic("notes_not_exported", "Notes are not exported: %1."), notes);
    warnOf(warnings, Diagnostic("dimensions_not_exported", "Dimensions and checks are not exported: %1."),
           document.dimensions.size() - notes + (document.plan ? document.plan->checks.size() : 0));
    warnOf(warnings, Diagnostic("viewpoints_not_exported", "Viewpoints are not exported: %1."),
           document.viewpoints.size());
    if (!document.sections.isEmpty()) {
        warnings.push_back(
            Diagnostic("sections_not_exported", "Sections are not exported: the parts are written whole."));
    }
    return warnings;
}

} // namespace partscope
