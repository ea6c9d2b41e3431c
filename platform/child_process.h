#pragma once

class QProcess;

namespace partscope::platform {

/// Where a worker writes its frames.
inline constexpr int streamDescriptor = 3;

/// Makes the child die with the thread that starts it and leave no core file. What the parent reads as the child's
/// standard output is the child's `streamDescriptor`; what the child prints is discarded.
void confine(QProcess& child);

} // namespace partscope::platform
