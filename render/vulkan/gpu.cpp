#include "render/vulkan/gpu.h"

#include <QCoreApplication>

#include <algorithm>

namespace partscope {
namespace {

struct Message {
    Q_DECLARE_TR_FUNCTIONS(Gpu)
};

} // namespace

void check(VkResult result) {
    if (result == VK_ERROR_OUT_OF_DEVICE_MEMORY || result == VK_ERROR_OUT_OF_HOST_MEMORY) {
        throw GpuError(result, Message::tr("There is not enough graphics memory to draw this."));
    }
    if (result < 0) {
        throw GpuError(result, Message::tr("The graphics driver failed (Vulkan error %1).").arg(result));
    }
}

QString noVulkanAdvice() {
    return Message::tr("Partscope draws with Vulkan and found no usable Vulkan device. Install your graphics card's "
                       "Vulkan driver, or Mesa's, which also works without a graphics card. On Debian and Ubuntu:") +
           "\n\nsudo apt install mesa-vulkan-drivers";
}

int bestDevice(std::span<const VkPhysicalDeviceProperties> devices) {
    for (const auto type : {VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU, VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU,
                            VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU}) {
        if (const auto found = std::ranges::find(devices, type, &VkPhysicalDeviceProperties::deviceType);
            found != devices.end()) {
            return static_cast<int>(found - devices.begin());
        }
    }
    return 0;
}

Gpu::Gpu(VkPhysicalDevice physical, VkDevice logical, VkQueue graphicsQueue, std::uint32_t family)
    : device(logical), queue(graphicsQueue), queueFamily(family) {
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

} // namespace partscope
