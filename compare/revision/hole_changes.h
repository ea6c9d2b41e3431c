#pragma once

#include "compare/revision/changes.h"

namespace partscope {

/// The holes that are new, gone, moved or of another size. Each has some of the `differences` in it, which it takes
/// out.
std::vector<Change> holeChangesOf(const PlacedBody& earlier, const PlacedBody& later,
                                  std::vector<Difference>& differences, const Progress& progress);

} // namespace partscope
