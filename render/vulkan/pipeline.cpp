#include "render/vulkan/pipeline.h"

#include <QResource>

#include <array>
#include <cstring>

namespace partscope {
namespace {

Owned<VkShaderModule, vkDestroyShaderModule> loadShader(const Gpu& gpu, const QByteArray& name) {
    const QByteArray bytes = QResource(QString(":/shaders/%1.spv").arg(QString::fromLatin1(name))).uncompressedData();
    std::vector<std::uint32_t> aligned(bytes.size() / 4);
    std::memcpy(aligned.data(), bytes.data(), bytes.size());
    return {gpu.device, vkCreateShaderModule,
            VkShaderModuleCreateInfo{.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                     .codeSize = 4 * aligned.size(),
                                     .pCode = aligned.data()}};
}

/// Colours are premultiplied by their alpha.
VkPipelineColorBlendAttachmentState blendState(Blend blend) {
    const bool over = blend == Blend::Over;
    return {.blendEnable = blend != Blend::Replace,
            .srcColorBlendFactor = over ? VK_BLEND_FACTOR_ONE : VK_BLEND_FACTOR_ZERO,
            .dstColorBlendFactor = over ? VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA : VK_BLEND_FACTOR_SRC_COLOR,
            .srcAlphaBlendFactor = over ? VK_BLEND_FACTOR_ONE : VK_BLEND_FACTOR_ZERO,
            .dstAlphaBlendFactor = over ? VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA : VK_BLEND_FACTOR_ONE,
            .colorWriteMask = blend == Blend::Nothing ? 0U : 0xFU};
}

} // namespace

Pipeline makePipeline(const Gpu& gpu, const Bindings& bindings, VkRenderPass pass, const PipelineRecipe& recipe) {
    const auto vertexShader = loadShader(gpu, recipe.vertexShader);
    const auto fragmentShader = loadShader(gpu, recipe.fragmentShader);
    const VkSpecializationMapEntry entry{0, 0, sizeof(recipe.variant)};
    const VkSpecializationInfo specialization{1, &entry, sizeof(recipe.variant), &recipe.variant};
    const auto stage = [&](VkShaderStageFlagBits kind, VkShaderModule shader) {
        return VkPipelineShaderStageCreateInfo{.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                               .stage = kind,
                                               .module = shader,
                                               .pName = "main",
                                               .pSpecializationInfo = &specialization};
    };
    const std::array stages{stage(VK_SHADER_STAGE_VERTEX_BIT, vertexShader),
                            stage(VK_SHADER_STAGE_FRAGMENT_BIT, fragmentShader)};
    const VkPipelineVertexInputStateCreateInfo input{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
        .vertexBindingDescriptionCount = static_cast<std::uint32_t>(recipe.buffers.size()),
        .pVertexBindingDescriptions = recipe.buffers.data(),
        .vertexAttributeDescriptionCount = static_cast<std::uint32_t>(recipe.attributes.size()),
        .pVertexAttributeDescriptions = recipe.attributes.data()};
    const VkPipelineInputAssemblyStateCreateInfo assembly{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO, .topology = recipe.topology};
    const VkPipelineViewportStateCreateInfo viewport{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, .viewportCount = 1, .scissorCount = 1};
    const VkPipelineRasterizationStateCreateInfo raster{.sType =
                                                            VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
                                                        .polygonMode = recipe.polygonMode,
                                                        .cullMode = recipe.cull,
                                                        .frontFace = recipe.frontFace};
    const VkPipelineMultisampleStateCreateInfo multisample{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO, .rasterizationSamples = recipe.samples};
    const VkPipelineDepthStencilStateCreateInfo depth{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
        .depthTestEnable = recipe.depthTest.has_value(),
        .depthWriteEnable = recipe.writesDepth,
        .depthCompareOp = recipe.depthTest.value_or(VK_COMPARE_OP_ALWAYS)};
    const VkPipelineColorBlendAttachmentState attachment = blendState(recipe.blend);
    const VkPipelineColorBlendStateCreateInfo blend{.sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                                                    .attachmentCount = 1,
                                                    .pAttachments = &attachment};
    const std::array changing{VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR, VK_DYNAMIC_STATE_LINE_WIDTH};
    const VkPipelineDynamicStateCreateInfo dynamic{.sType = VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO,
                                                   .dynamicStateCount = changing.size(),
                                                   .pDynamicStates = changing.data()};
    const VkGraphicsPipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                            .stageCount = stages.size(),
                                            .pStages = stages.data(),
                                            .pVertexInputState = &input,
                                            .pInputAssemblyState = &assembly,
                                            .pViewportState = &viewport,
                                            .pRasterizationState = &raster,
                                            .pMultisampleState = &multisample,
                                            .pDepthStencilState = &depth,
                                            .pColorBlendState = &blend,
                                            .pDynamicState = &dynamic,
                                            .layout = bindings.layout(),
                                            .renderPass = pass};
    VkPipeline pipeline = VK_NULL_HANDLE;
    check(vkCreateGraphicsPipelines(gpu.device, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline));
    return {gpu.device, pipeline};
}

void beginPass(VkCommandBuffer commands, VkRenderPass pass, VkFramebuffer framebuffer, QSize size,
               std::span<const VkClearValue> clears) {
    barrier(commands);
    const VkRenderPassBeginInfo info{.sType = VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO,
                                     .renderPass = pass,
                                     .framebuffer = framebuffer,
                                     .renderArea = areaOf(size),
                                     .clearValueCount = static_cast<std::uint32_t>(clears.size()),
                                     .pClearValues = clears.data()};
    vkCmdBeginRenderPass(commands, &info, VK_SUBPASS_CONTENTS_INLINE);
}

void setScissor(VkCommandBuffer commands, const QRect& area) {
    const VkRect2D scissor{{area.x(), area.y()}, areaOf(area.size()).extent};
    vkCmdSetScissor(commands, 0, 1, &scissor);
}

void setViewport(VkCommandBuffer commands, const QRect& area, QSize bounds, float lineWidth) {
    const VkViewport viewport{static_cast<float>(area.x()),
                              static_cast<float>(area.y()),
                              static_cast<float>(area.width()),
                              static_cast<float>(area.height()),
                              0,
                              1};
    vkCmdSetViewport(commands, 0, 1, &viewport);
    setScissor(commands, {{}, bounds});
    vkCmdSetLineWidth(commands, lineWidth);
}

} // namespace partscope
