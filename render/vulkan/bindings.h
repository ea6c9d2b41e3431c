#pragma once

#include "render/vulkan/memory.h"

namespace partscope {

/// An image that shaders can read.
struct BoundImage : Image {
    Owned<VkDescriptorPool, vkDestroyDescriptorPool> pool;
    VkDescriptorSet set = VK_NULL_HANDLE;
};

/// What all our shaders are given: push constants, and at most one image.
class Bindings {
public:
    enum class Sampling { Pixels, Texture };

    explicit Bindings(const Gpu& gpu);

    [[nodiscard]] VkPipelineLayout layout() const { return layout_; }
    [[nodiscard]] BoundImage makeImage(const ImageShape& shape, Sampling sampling) const;
    void use(VkCommandBuffer commands, const BoundImage& image) const;

    template <typename Constants>
    void push(VkCommandBuffer commands, const Constants& constants) const {
        static_assert(sizeof(Constants) <= constantBytes);
        vkCmdPushConstants(commands, layout_, stages, 0, sizeof(Constants), &constants);
    }

private:
    static constexpr std::uint32_t constantBytes = 128;
    static constexpr VkShaderStageFlags stages = VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT;

    const Gpu& gpu_;
    Owned<VkSampler, vkDestroySampler> pixelSampler_;
    Owned<VkSampler, vkDestroySampler> textureSampler_;
    Owned<VkDescriptorSetLayout, vkDestroyDescriptorSetLayout> setLayout_;
    Owned<VkPipelineLayout, vkDestroyPipelineLayout> layout_;
};

} // namespace partscope
