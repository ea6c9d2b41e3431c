#pragma once

#include "render/vulkan/bindings.h"

#include <QRect>

namespace partscope {

using Pipeline = Owned<VkPipeline, vkDestroyPipeline>;

enum class Blend { Replace, Over, Multiply, Nothing };

/// The defaults suit a rectangle drawn from four vertex numbers.
struct PipelineRecipe {
    /// Names of compiled shaders.
    QByteArray vertexShader = "rectangle.vert";
    QByteArray fragmentShader;
    /// Specialization constant 0 of both.
    std::int32_t variant = 0;
    std::span<const VkVertexInputBindingDescription> buffers;
    std::span<const VkVertexInputAttributeDescription> attributes;
    VkPrimitiveTopology topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP;
    VkPolygonMode polygonMode = VK_POLYGON_MODE_FILL;
    VkCullModeFlags cull = VK_CULL_MODE_NONE;
    VkFrontFace frontFace = VK_FRONT_FACE_COUNTER_CLOCKWISE;
    VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT;
    /// Depth is reversed: nearer is greater.
    std::optional<VkCompareOp> depthTest;
    bool writesDepth = false;
    Blend blend = Blend::Replace;
};

/// Viewport, scissor and line width are left to `setViewport`.
Pipeline makePipeline(const Gpu& gpu, const Bindings& bindings, VkRenderPass pass, const PipelineRecipe& recipe);

/// Starts a render pass once all earlier commands are done.
void beginPass(VkCommandBuffer commands, VkRenderPass pass, VkFramebuffer framebuffer, QSize size,
               std::span<const VkClearValue> clears = {});

void setScissor(VkCommandBuffer commands, const QRect& area);
/// Draws into `area`, as far as it lies within `bounds`.
void setViewport(VkCommandBuffer commands, const QRect& area, QSize bounds, float lineWidth = 1);

} // namespace partscope
