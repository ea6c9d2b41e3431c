#pragma once

#include "io/project_file.h"
#include "scene/scene.h"

namespace partscope {

/// A model or project with all its geometry loaded.
struct OpenedScene {
    Project project;
    Library library;
};

/// Opens a model, or a project and its models. `assumedUnit` is for a model that declares none. A model that is missing
/// is an error. Throws `FileError` or `Cancelled`.
OpenedScene openScene(const QString& path, Unit assumedUnit, Purpose purpose, const Progress& progress = {});

/// `prepareModel`, with a lack of memory as a `FileError` that names `path`.
std::shared_ptr<const LoadedModel> prepareFile(const QString& path, Model model, Purpose purpose,
                                               const Progress& progress);

/// The path that documents know a file by: absolute, and without links among its folders.
QString documentPath(const QString& path);

} // namespace partscope
