#pragma once

#include "geometry/diagnostic.h"

#include <vulkan/vulkan.h>

#include <QString>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace partscope {

/// Drawing is not possible; the message is for the user.
class GpuError : public Refusal {
public:
    GpuError(VkResult code, Diagnostic why) : Refusal(std::move(why)), result(code) {}

    VkResult result;
};

/// Throws `GpuError` unless `result` is a success.
void check(VkResult result);

/// What to install when there is no Vulkan device.
Diagnostic noVulkanAdvice();

/// The devices' places, best first: the one named `chosen`, those whose name has the words in `PARTSCOPE_DEVICE`,
/// graphics cards as the loader has ordered them, and software.
std::vector<int> rankedDevices(std::span<const VkPhysicalDeviceProperties> devices, const QString& chosen = {});

/// In the loader's order. Throws `GpuError` if there is none.
std::vector<VkPhysicalDevice> physicalDevicesOf(VkInstance instance);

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
    /// Of the queue's timestamps; zero if it has none.
    std::uint32_t timestampBits = 0;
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

/// The best device that starts, of a Vulkan instance of its own. It needs no display. Throws `GpuError`.
class HeadlessGpu {
public:
    HeadlessGpu();

    [[nodiscard]] const Gpu& gpu() const { return *gpu_; }

private:
    void open(VkPhysicalDevice physical);

    std::shared_ptr<VkInstance_T> instance_;
    std::shared_ptr<VkDevice_T> device_;
    std::optional<Gpu> gpu_;
};

} // namespace partscope
