#pragma once

#include <cstdint>

class QProcess;

/// All that importing needs from the operating system beyond Qt.
namespace partscope::posix {

/// Where a worker writes its frames.
inline constexpr int streamDescriptor = 3;

/// Makes the child die with the thread that starts it and leave no core file. What the parent reads as the child's
/// standard output is the child's `streamDescriptor`; what the child prints is discarded.
void confine(QProcess& child);

/// Makes this process's allocations fail beyond `bytes`, or before they exhaust the machine. It can be raised again.
void limitMemory(std::uint64_t bytes);

} // namespace partscope::posix
