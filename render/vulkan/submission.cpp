#include "render/vulkan/submission.h"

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
    return commands_;
}

void Submission::submit() {
    barrier(commands_);
    check(vkEndCommandBuffer(commands_));
    const VkSubmitInfo info{
        .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands_};
    check(vkQueueSubmit(gpu_.queue, 1, &info, fence_));
    submitted_ = true;
}

VkResult Submission::wait() const {
    return submitted_ ? vkWaitForFences(gpu_.device, 1, fence_.address(), VK_TRUE, UINT64_MAX) : VK_SUCCESS;
}

} // namespace partscope
