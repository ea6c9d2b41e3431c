#pragma once

namespace partscope::platform {

bool standardErrorIsTerminal();

/// Whether there is somewhere to open a window. Where there is not, Qt aborts.
bool hasDisplay();

/// Call before the first window. Qt's Wayland plugin would look for the Vulkan loader under a name that only the
/// development package provides.
void showQtTheVulkanLoader();

} // namespace partscope::platform
