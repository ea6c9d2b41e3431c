#include <dlfcn.h>

/// Keeps Vulkan drivers loaded to the end. Once one is unloaded, LeakSanitizer takes what its globals held for a leak,
/// and can no longer say whose it was.
int dlclose(void* /*handle*/) noexcept {
    return 0;
}
