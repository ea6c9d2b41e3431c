#pragma once

#include "geometry/progress.h"
#include "scene/model.h"

namespace partscope {

/// What any reader gave, made to keep the promises of `readModel`, with a warning for each kind of repair.
/// Throws a `FileError` with the cause alone.
Model validated(Model model, const Progress& progress = {});

/// Makes each mesh keep the rules of `Mesh`, or throws a `FileError`. Vertices that no triangle uses go, as do normals
/// and textures that would mislead. A mesh may end up without positions.
void validateMeshes(Model& model, const Progress& progress);

} // namespace partscope
