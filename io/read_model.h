#pragma once

#include "geometry/progress.h"
#include "scene/model.h"

namespace partscope {

/// Reads any supported model file. The model has at least one triangle or point, no empty mesh, and keeps the rules
/// of `Model` and `Mesh`. Throws a `FileError` that names the file and the cause, or `Cancelled`.
/// A larger CAD file comes as drafts first, which keep the same rules.
Model readModel(const QString& path, const Progress& progress = {}, const Drafted& drafted = {});

/// The extensions of the files that `readModel` is meant for, in lower case and without the dot.
QStringList modelExtensions();

} // namespace partscope
