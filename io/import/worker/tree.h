#pragma once

#include "scene/model.h"

#include <cstddef>

namespace partscope {

/// Appends `node`, which lies `depth` levels below the root, and returns its index. Throws past the limits.
int addNode(Model& model, Node node, std::size_t depth);

/// Removes the node `index` if it is the last one, has no mesh and is not the root.
void dropIfBare(Model& model, int index);

} // namespace partscope
