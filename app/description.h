#pragma once

// NOLINTNEXTLINE(readability-identifier-naming): CLI11's.
namespace CLI {
class App;
}

namespace partscope {

/// Adds `--describe`, which prints all commands and options as JSON and is not in the help. packaging/reference/ makes
/// the man page and the shells' completion from it.
void addDescribeFlag(CLI::App& program);

} // namespace partscope
