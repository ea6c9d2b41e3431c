#pragma once

#include "app/command.h"

namespace partscope {

/// Prints what a file is and how large.
void runInfo(const CommandInput& input);

} // namespace partscope
