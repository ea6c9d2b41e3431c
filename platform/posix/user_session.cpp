#include "platform/user_session.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#include <unistd.h>

namespace partscope::platform {

bool standardErrorIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

bool hasDisplay() {
#ifdef __APPLE__
    return true;
#else
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, [](const char* variable) {
        const char* value = std::getenv(variable);
        return value != nullptr && *value != '\0';
    });
#endif
}

void showQtTheVulkanLoader() {
#ifdef __linux__
    constexpr int keepUsersChoice = 0;
    setenv("QT_VULKAN_LIB", "libvulkan.so.1", keepUsersChoice);
#endif
}

} // namespace partscope::platform
