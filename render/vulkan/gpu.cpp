#include "render/vulkan/gpu.h"

#include <QString>
#include <algorithm>
#include <numeric>
#include <vector>

namespace partscope {
namespace {

void require(bool found) {
    if (!found) {
        throw GpuError(VK_ERROR_INCOMPATIBLE_DRIVER, noVulkanAdvice());
    }
}

std::vector<VkPhysicalDevice> rankedDevicesOf(VkInstance instance) {
    const std::vector<VkPhysicalDevice> devices = physicalDevicesOf(instance);
    const std::size_t count = devices.size();
    std::vector<VkPhysicalDeviceProperties> properties(count);
    for (std::size_t i = 0; i < count; ++i) {
        vkGetPhysicalDeviceProperties(devices[i], &properties[i]);
    }
    std::vector<VkPhysicalDevice> ranked;
    for (const int place : rankedDevices(properties)) {
        ranked.push_back(devices[place]);
    }
    return ranked;
}

std::vector<VkQueueFamilyProperties> queueFamiliesOf(VkPhysicalDevice physical) {
    std::uint32_t count = 0;
    vkGetPhysicalDeviceQueueFamilyProperties(physical, &count, nullptr);
    std::vector<VkQueueFamilyProperties> families(count);
    vkGetPhysicalDeviceQueueFamilyProperties(physical, &count, families.data());
    return families;
}

std::uint32_t graphicsFamily(VkPhysicalDevice physical) {
    const std::vector<VkQueueFamilyProperties> families = queueFamiliesOf(physical);
    const auto found = std::ranges::find_if(families, [](const VkQueueFamilyProperties& family) {
        return (family.queueFlags & VK_QUEUE_GRAPHICS_BIT) != 0;
    });
    require(found != families.end());
    return static_cast<std::uint32_t>(found - families.begin());
}

} // namespace

void check(VkResult result) {
    if (result == VK_ERROR_OUT_OF_DEVICE_MEMORY || result == VK_ERROR_OUT_OF_HOST_MEMORY) {
        throw GpuError(result, Diagnostic("graphics_memory", "There is not enough graphics memory to draw this."));
    }
    if (result < 0) {
        throw GpuError(result, Diagnostic("driver_failed", "The graphics driver failed (Vulkan error %1).")
                                   .with(static_cast<int>(result)));
    }
}

Diagnostic noVulkanAdvice() {
    return Diagnostic("no_vulkan",
                      "Partscope draws with Vulkan and found no usable Vulkan device. Install your graphics card's "
                      "Vulkan driver, or Mesa's, which also works without a graphics card. On Debian and Ubuntu:\n\n%1")
        .with("sudo apt install mesa-vulkan-drivers");
}

std::vector<VkPhysicalDevice> physicalDevicesOf(VkInstance instance) {
    std::uint32_t count = 0;
    require(vkEnumeratePhysicalDevices(instance, &count, nullptr) == VK_SUCCESS && count > 0);
    std::vector<VkPhysicalDevice> devices(count);
    check(vkEnumeratePhysicalDevices(instance, &count, devices.data()));
    return devices;
}

std::vector<int> rankedDevices(std::span<const VkPhysicalDeviceProperties> devices, const QString& chosen) {
    const QString wanted = qEnvironmentVariable("PARTSCOPE_DEVICE");
    std::vector<int> order(devices.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int i) {
        const QString name = QString::fromUtf8(devices[i].deviceName);
        return std::tuple(name != chosen, !name.contains(wanted, Qt::CaseInsensitive),
                          devices[i].deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU);
    });
    return order;
}

Gpu::Gpu(VkPhysicalDevice physical, VkDevice logical, VkQueue graphicsQueue, std::uint32_t family)
    : device(logical), queue(graphicsQueue), queueFamily(family),
      timestampBits(queueFamiliesOf(physical)[family].timestampValidBits) {
    vkGetPhysicalDeviceProperties(physical, &properties);
    vkGetPhysicalDeviceFeatures(physical, &features);
    vkGetPhysicalDeviceMemoryProperties(physical, &memory);
}

void barrier(VkCommandBuffer commands) {
    const VkMemoryBarrier memory{.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                                 .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                                 .dstAccessMask =
                                     VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT | VK_ACCESS_HOST_READ_BIT};
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                         VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &memory, 0, nullptr, 0,
                         nullptr);
}

HeadlessGpu::HeadlessGpu() {
    const VkInstanceCreateInfo instanceInfo{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO};
    VkInstance instance = VK_NULL_HANDLE;
    require(vkCreateInstance(&instanceInfo, nullptr, &instance) == VK_SUCCESS);
    instance_.reset(instance, [](VkInstance handle) { vkDestroyInstance(handle, nullptr); });

    const std::vector<VkPhysicalDevice> devices = rankedDevicesOf(instance);
    for (VkPhysicalDevice physical : devices) {
        try {
            open(physical);
            return;
        } catch (const GpuError&) {
            if (physical == devices.back()) {
                throw;
            }
        }
    }
}

void HeadlessGpu::open(VkPhysicalDevice physical) {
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
