#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace partscope::platform {

/// Reads some of `bytes` from `offset`; several threads may do so at once. Returns how many, which is 0 at the end of
/// the file, or -1 with `errno` set.
std::ptrdiff_t readAt(int descriptor, std::uint64_t offset, std::span<char> bytes);

/// Whether some program has open for writing the file that we have just opened for reading. False where the system
/// cannot tell. Close the descriptor afterwards: until then it holds up writers.
bool hasWriter(int descriptor);

} // namespace partscope::platform
