#pragma once

namespace partscope {

/// Does what the arguments say, and returns the exit status. An exception's message is for the user.
int runCommandLine(int argc, char** argv);

} // namespace partscope
