#pragma once

#include "inspect/flaws.h"
#include "inspect/painted_mesh.h"

#include <span>

namespace partscope {

/// The mesh with the number of a `Flaw::Kind` as each triangle's value: `Shell` where it is sound.
PaintedMesh flawMapOf(const Mesh& mesh, std::span<const Flaw> flaws);

} // namespace partscope
