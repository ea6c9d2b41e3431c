#pragma once

#include "app/command.h"

namespace partscope {

/// Writes a file's visible parts, as placed, in the format of `output`'s extension. It replaces one of the files that
/// it reads only if `overwriteSource` is set.
void runConvert(const CommandInput& input, const QString& output, bool overwriteSource);

} // namespace partscope
