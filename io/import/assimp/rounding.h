#pragma once

#include "scene/model.h"

namespace partscope {

/// Assimp reads coordinates into floats. Returns a warning if that moves them noticeably, and throws a `FileError` if
/// it spoils the shape.
Diagnostics checkRounding(const Model& model);

} // namespace partscope
