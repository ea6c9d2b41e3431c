#include "render/vulkan/submission.h"
#include <array>

namespace partscope {

Submission::Submission(const Gpu& gpu)
    : gpu_(gpu), scratch_(gpu, 8 << 20, Residence::Host),
      pool_(gpu.device, vkCreateCommandPool,
            VkCommandPoolCreateInfo{.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                    .queueFamilyIndex = gpu.queueFamily}),
      fence_(gpu.device, vkCreateFence, VkFenceCreateInfo{.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO}) {
    const VkCommandBufferAllocateInfo info{
        .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, .commandPool = pool_, .commandBufferCount = 1};
    check(vkAllocateCommandBuffers(gpu.device, &info, &commands_));
    // A software device's time is the clock's.
    if (gpu.timestampBits > 0 && !gpu.isSoftware()) {
        timestamps_ = {gpu.device, vkCreateQueryPool,
                       VkQueryPoolCreateInfo{.sType = VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO,
                                             .queryType = VK_QUERY_TYPE_TIMESTAMP,
                                             .queryCount = 2}};
    }
}

VkCommandBuffer Submission::begin() {
    check(wait());
    submitted_ = false;
    scratch_.reset();
    check(vkResetFences(gpu_.device, 1, fence_.address()));
    check(vkResetCommandPool(gpu_.device, pool_, 0));
    const VkCommandBufferBeginInfo info{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
                                        .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT};
    check(vkBeginCommandBuffer(commands_, &info));
    barrier(commands_);
    if (timestamps_) {
        vkCmdResetQueryPool(commands_, timestamps_, 0, 2);
        vkCmdWriteTimestamp(commands_, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, timestamps_, 0);
    }
    return commands_;
}

void Submission::submit() {
    barrier(commands_);
    if (timestamps_) {
        vkCmdWriteTimestamp(commands_, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, timestamps_, 1);
    }
    check(vkEndCommandBuffer(commands_));
    const VkSubmitInfo info{
        .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands_};
    check(vkQueueSubmit(gpu_.queue, 1, &info, fence_));
    submitted_ = true;
}

std::optional<double> Submission::deviceSeconds() const {
    std::array<std::uint64_t, 2> ticks{};
    if (!timestamps_ || !submitted_ ||
        vkGetQueryPoolResults(gpu_.device, timestamps_, 0, 2, sizeof ticks, ticks.data(), sizeof ticks[0],
                              VK_QUERY_RESULT_64_BIT) != VK_SUCCESS) {
        return std::nullopt;
    }
    const std::uint64_t elapsed = (ticks[1] - ticks[0]) & (~std::uint64_t{0} >> (64 - gpu_.timestampBits));
    return static_cast<double>(elapsed) * gpu_.properties.limits.timestampPeriod * 1e-9;
}

VkResult Submission::wait() const {
    return submitted_ ? vkWaitForFences(gpu_.device, 1, fence_.address(), VK_TRUE, UINT64_MAX) : VK_SUCCESS;
}

} // namespace partscope
