#pragma once

#include "render/vulkan/gpu.h"

#include <memory>
#include <optional>

namespace partscope {

/// The best device of a Vulkan instance of its own. It needs no display. Throws `GpuError`.
class HeadlessGpu {
public:
    HeadlessGpu();

    [[nodiscard]] const Gpu& gpu() const { return *gpu_; }

private:
    std::shared_ptr<VkInstance_T> instance_;
    std::shared_ptr<VkDevice_T> device_;
    std::optional<Gpu> gpu_;
};

} // namespace partscope
