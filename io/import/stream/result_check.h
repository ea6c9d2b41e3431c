#pragma once

#include "io/import/import_result.h"

namespace partscope {

/// Whether every index, range and enumerator is valid and the tree is depth first, so that using it cannot go astray.
/// Coordinates are checked later, with those of all other readers.
bool isConsistent(const ImportResult& result);

} // namespace partscope
