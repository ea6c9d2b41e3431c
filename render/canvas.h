#pragma once

#include "render/vulkan/bindings.h"

#include <optional>

namespace partscope {

enum class Antialiasing { Off, On };

/// Images of our own to draw a picture into, in as many slices as it takes: any size, with reversed float depth.
class Canvas {
public:
    static constexpr VkFormat colourFormat = VK_FORMAT_B8G8R8A8_UNORM;

    Canvas(const Gpu& gpu, const Bindings& bindings, QSize size, Antialiasing antialiasing);

    [[nodiscard]] QSize size() const { return size_; }
    [[nodiscard]] VkSampleCountFlagBits samples() const { return samples_; }
    /// For making pipelines.
    [[nodiscard]] VkRenderPass drawingPass() const { return clearingPass_; }
    [[nodiscard]] VkRenderPass retouchingPass() const { return retouchingPass_; }

    /// With antialiasing, this keeps the last finished picture until `resolve`.
    [[nodiscard]] const BoundImage& picture() const { return picture_; }
    [[nodiscard]] const BoundImage& depth() const { return depth_; }

    /// Starts a render pass on a cleared canvas, or with no `background` on what the last one left.
    void beginDrawing(VkCommandBuffer commands, const std::optional<VkClearColorValue>& background);
    /// Starts a render pass with depths of the layer's own, which a new layer has as near as can be. Returns the depths
    /// of the layer before. Layer 0 is that of `beginDrawing`.
    const BoundImage& beginLayer(VkCommandBuffer commands, int layer, bool isNew);
    /// For when commands that began it were never sent.
    void startOver() { begun_ = false; }
    /// Brings what was drawn into `picture`.
    void resolve(VkCommandBuffer commands) const;
    /// Starts a render pass on `picture` alone.
    void beginRetouching(VkCommandBuffer commands) const;

private:
    using Pass = Owned<VkRenderPass, vkDestroyRenderPass>;
    using Framebuffer = Owned<VkFramebuffer, vkDestroyFramebuffer>;

    struct Layer {
        BoundImage depth;
        Framebuffer framebuffer;
    };

    [[nodiscard]] BoundImage makeDepth() const;
    [[nodiscard]] Framebuffer framebufferWith(const Image& depth) const;

    const Gpu& gpu_;
    const Bindings& bindings_;
    QSize size_;
    VkSampleCountFlagBits samples_;
    BoundImage picture_;
    std::optional<Image> multisampled_;
    BoundImage depth_;
    Pass clearingPass_;
    Pass continuingPass_;
    Pass retouchingPass_;
    Framebuffer drawing_;
    Framebuffer retouching_;
    /// They take turns, and are made when first needed.
    std::array<std::optional<Layer>, 2> layers_;
    bool begun_ = false;
};

} // namespace partscope
