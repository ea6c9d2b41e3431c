#pragma once

#include "scene/model.h"

#include <cstddef>
#include <map>
#include <vector>

namespace partscope {

/// For each assembly, by any number, the products that it places.
using AssemblyGraph = std::map<std::size_t, std::vector<std::size_t>>;

/// Throws a `FileError` if an assembly contains itself or would unfold past the limits.
void checkAssemblyGraph(const AssemblyGraph& graph);

/// Appends `node`, which lies `depth` levels below the root, and returns its index. Throws past the limits.
int addNode(Model& model, Node node, std::size_t depth);

/// Removes the node `index` if it is the last one, has no mesh and is not the root.
void dropIfBare(Model& model, int index);

/// Whether the nodes are one tree, listed depth first, and each mesh number is in range.
bool isDepthFirst(const Model& model);

} // namespace partscope
