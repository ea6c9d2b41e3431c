#pragma once

namespace partscope {

/// Does what the arguments say, and returns the exit status.
int runCommandLine(int argc, char** argv);

} // namespace partscope
