#pragma once

#include "io/import/worker/worker.h"

struct aiScene;

namespace partscope {

/// Our form of what Assimp read for `job`. Branches with no geometry, such as lights and bones, are left out.
ImportResult convertScene(const aiScene& scene, const ImportJob& job);

} // namespace partscope
