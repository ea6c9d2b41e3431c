#include <dlfcn.h>

/// Keeps Vulkan drivers and Qt's plugins loaded to the end. Once one is unloaded, LeakSanitizer takes what its globals
/// held for a leak, and ThreadSanitizer stops if a suppression names it.
int dlclose(void* /*handle*/) noexcept {
    return 0;
}
