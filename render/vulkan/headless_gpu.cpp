#include "render/vulkan/headless_gpu.h"

#include <algorithm>
#include <vector>

namespace partscope {
namespace {

void require(bool found) {
    if (!found) {
        throw GpuError(VK_ERROR_INCOMPATIBLE_DRIVER, noVulkanAdvice());
    }
}

VkPhysicalDevice choosePhysicalDevice(VkInstance instance) {
    std::uint32_t count = 0;
    require(vkEnumeratePhysicalDevices(instance, &count, nullptr) == VK_SUCCESS && count > 0);
    std::vector<VkPhysicalDevice> devices(count);
    check(vkEnumeratePhysicalDevices(instance, &count, devices.data()));
    std::vector<VkPhysicalDeviceProperties> properties(count);
    for (std::uint32_t i = 0; i < count; ++i) {
        vkGetPhysicalDeviceProperties(devices[i], &properties[i]);
    }
    return devices[bestDevice(properties)];
}

std::uint32_t graphicsFamily(VkPhysicalDevice physical) {
    std::uint32_t count = 0;
    vkGetPhysicalDeviceQueueFamilyProperties(physical, &count, nullptr);
    std::vector<VkQueueFamilyProperties> families(count);
    vkGetPhysicalDeviceQueueFamilyProperties(physical, &count, families.data());
    const auto found = std::ranges::find_if(families, [](const VkQueueFamilyProperties& family) {
        return (family.queueFlags & VK_QUEUE_GRAPHICS_BIT) != 0;
    });
    require(found != families.end());
    return static_cast<std::uint32_t>(found - families.begin());
}

} // namespace

HeadlessGpu::HeadlessGpu() {
    const VkInstanceCreateInfo instanceInfo{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO};
    VkInstance instance = VK_NULL_HANDLE;
    require(vkCreateInstance(&instanceInfo, nullptr, &instance) == VK_SUCCESS);
    instance_.reset(instance, [](VkInstance handle) { vkDestroyInstance(handle, nullptr); });

    VkPhysicalDevice physical = choosePhysicalDevice(instance);
    const float priority = 1;
    const VkDeviceQueueCreateInfo queueInfo{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                            .queueFamilyIndex = graphicsFamily(physical),
                                            .queueCount = 1,
                                            .pQueuePriorities = &priority};
    // The same features as QVulkanWindow turns on.
    VkPhysicalDeviceFeatures features{};
    vkGetPhysicalDeviceFeatures(physical, &features);
    features.robustBufferAccess = VK_FALSE;
    const VkDeviceCreateInfo deviceInfo{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                        .queueCreateInfoCount = 1,
                                        .pQueueCreateInfos = &queueInfo,
                                        .pEnabledFeatures = &features};
    VkDevice device = VK_NULL_HANDLE;
    check(vkCreateDevice(physical, &deviceInfo, nullptr, &device));
    device_.reset(device, [](VkDevice handle) { vkDestroyDevice(handle, nullptr); });

    VkQueue queue = VK_NULL_HANDLE;
    vkGetDeviceQueue(device, queueInfo.queueFamilyIndex, 0, &queue);
    gpu_.emplace(physical, device, queue, queueInfo.queueFamilyIndex);
}

} // namespace partscope
