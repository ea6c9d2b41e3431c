#pragma once

namespace partscope::platform {

bool standardErrorIsTerminal();

/// Whether there is somewhere to open a window. Where there is not, Qt aborts.
bool hasDisplay();

} // namespace partscope::platform
