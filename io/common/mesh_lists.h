#pragma once

#include "geometry/mesh.h"

namespace partscope {

/// Whether each optional list is empty or of its full length, and each material number and CAD stretch is in range.
/// The triangles' vertex numbers are not looked at.
bool listsAgree(const Mesh& mesh);

} // namespace partscope
