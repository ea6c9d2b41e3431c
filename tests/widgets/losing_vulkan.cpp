// Stands between Qt and the Vulkan loader (QT_VULKAN_LIB), and reports a lost device once when a test asks for it.

#include <vulkan/vulkan.h>

#include <cstdint>
#include <cstdlib>
#include <string_view>

#include <dlfcn.h>

namespace {

template <typename Function>
Function fromLoader(const char* name) {
    static void* const loader = dlopen("libvulkan.so.1", RTLD_NOW);
    return reinterpret_cast<Function>(dlsym(loader, name));
}

VkResult submit(VkQueue queue, std::uint32_t count, const VkSubmitInfo* submits, VkFence fence) {
    const VkResult result = fromLoader<PFN_vkQueueSubmit>("vkQueueSubmit")(queue, count, submits, fence);
    if (std::getenv("PARTSCOPE_TEST_LOSE_DEVICE")) {
        unsetenv("PARTSCOPE_TEST_LOSE_DEVICE");
        return VK_ERROR_DEVICE_LOST;
    }
    return result;
}

PFN_vkVoidFunction deviceFunction(VkDevice device, const char* name) {
    return name == std::string_view("vkQueueSubmit")
               ? reinterpret_cast<PFN_vkVoidFunction>(submit)
               : fromLoader<PFN_vkGetDeviceProcAddr>("vkGetDeviceProcAddr")(device, name);
}

} // namespace

extern "C" PFN_vkVoidFunction vkGetInstanceProcAddr(VkInstance instance, const char* pName) {
    return pName == std::string_view("vkGetDeviceProcAddr")
               ? reinterpret_cast<PFN_vkVoidFunction>(deviceFunction)
               : fromLoader<PFN_vkGetInstanceProcAddr>("vkGetInstanceProcAddr")(instance, pName);
}
