#pragma once

#include <vulkan/vulkan.h>

#include <QString>

#include <span>
#include <stdexcept>
#include <utility>

namespace partscope {

/// Drawing is not possible; the message is for the user.
class GpuError : public std::runtime_error {
public:
    GpuError(VkResult code, const QString& message) : std::runtime_error(message.toStdString()), result(code) {}

    VkResult result;
};

/// Throws `GpuError` unless `result` is a success.
void check(VkResult result);

/// What to install when there is no Vulkan device.
QString noVulkanAdvice();

/// The place of the most capable device in a list of them.
int bestDevice(std::span<const VkPhysicalDeviceProperties> devices);

/// A device that someone else owns, with its optional features on.
struct Gpu {
    Gpu(VkPhysicalDevice physical, VkDevice logical, VkQueue graphicsQueue, std::uint32_t family);

    [[nodiscard]] bool isSoftware() const { return properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU; }

    VkDevice device;
    VkQueue queue;
    std::uint32_t queueFamily;
    VkPhysicalDeviceProperties properties{};
    VkPhysicalDeviceFeatures features{};
    VkPhysicalDeviceMemoryProperties memory{};
};

/// A Vulkan object that is destroyed with this.
template <typename Handle, auto destroy>
class Owned {
public:
    Owned() = default;

    /// Calls `create(device, &info, nullptr, &handle)`.
    template <typename Info>
    Owned(VkDevice device, VkResult (*create)(VkDevice, const Info*, const VkAllocationCallbacks*, Handle*),
          const Info& info)
        : device_(device) {
        check(create(device, &info, nullptr, &handle_));
    }

    Owned(VkDevice device, Handle handle) : device_(device), handle_(handle) {}
    Owned(Owned&& other) noexcept { *this = std::move(other); }

    Owned& operator=(Owned&& other) noexcept {
        std::swap(device_, other.device_);
        std::swap(handle_, other.handle_);
        return *this;
    }

    ~Owned() {
        if (handle_) {
            destroy(device_, handle_, nullptr);
        }
    }

    operator Handle() const { return handle_; }
    [[nodiscard]] const Handle* address() const { return &handle_; }

private:
    VkDevice device_ = VK_NULL_HANDLE;
    Handle handle_ = VK_NULL_HANDLE;
};

/// Makes every later command wait for every earlier one and see what it wrote. A frame needs only a few.
void barrier(VkCommandBuffer commands);

} // namespace partscope
