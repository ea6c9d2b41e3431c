#pragma once

#include "render/vulkan/memory.h"

namespace partscope {

/// One batch of commands at a time, with memory for the data that they read.
class Submission {
public:
    explicit Submission(const Gpu& gpu);
    ~Submission() { static_cast<void>(wait()); }

    /// Waits for the previous batch, and takes back its scratch memory.
    VkCommandBuffer begin();
    [[nodiscard]] Arena& scratch() { return scratch_; }
    void submit();
    /// Until the batch has run. Another thread may call this between `submit` and `begin`.
    [[nodiscard]] VkResult wait() const;
    /// Of the batch that has run, without its wait for earlier work or the display. None without timestamps.
    [[nodiscard]] std::optional<double> deviceSeconds() const;

private:
    const Gpu& gpu_;
    Arena scratch_;
    Owned<VkCommandPool, vkDestroyCommandPool> pool_;
    Owned<VkFence, vkDestroyFence> fence_;
    Owned<VkQueryPool, vkDestroyQueryPool> timestamps_;
    VkCommandBuffer commands_ = VK_NULL_HANDLE;
    bool submitted_ = false;
};

} // namespace partscope
