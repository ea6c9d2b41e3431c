#pragma once

#include <cstddef>
#include <map>
#include <vector>

namespace partscope {

/// For each assembly, by any number, the products that it places.
using AssemblyGraph = std::map<std::size_t, std::vector<std::size_t>>;

/// Throws a `FileError` if an assembly contains itself or would unfold past the limits.
void checkAssemblyGraph(const AssemblyGraph& graph);

} // namespace partscope
