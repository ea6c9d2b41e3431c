#pragma once

#include "geometry/progress.h"
#include "scene/model.h"

namespace partscope {

/// Reads a file through Open CASCADE or Assimp, in a child process. `format` is the usual extension of what the file
/// really is. Throws a `FileError` with the cause alone, or `Cancelled`.
Model importModel(const QString& path, const QString& format, const Progress& progress, const Drafted& drafted = {});

/// The shape meshed again by the worker, with the triangles of its freeform faces within about `deflection` of them.
/// Throws like `importModel`.
Mesh importFiner(const CadShape& shape, double deflection, const Progress& progress);

/// The extensions that `importModel` takes, in lower case and without the dot.
QStringList importedExtensions();

} // namespace partscope
