#pragma once

#include "geometry/progress.h"
#include "scene/model.h"

namespace partscope {

/// What any reader gave, made to keep the promises of `readModel`, with a warning for each kind of repair.
/// Throws a `FileError` with the cause alone.
Model validated(Model model, const Progress& progress = {});

} // namespace partscope
