#include "render/vulkan/bindings.h"

namespace partscope {

Bindings::Bindings(const Gpu& gpu)
    : gpu_(gpu), pixelSampler_(gpu.device, vkCreateSampler,
                               VkSamplerCreateInfo{.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
                                                   .addressModeU = VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE,
                                                   .addressModeV = VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE}),
      textureSampler_(gpu.device, vkCreateSampler,
                      VkSamplerCreateInfo{.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
                                          .magFilter = VK_FILTER_LINEAR,
                                          .minFilter = VK_FILTER_LINEAR,
                                          .mipmapMode = gpu.isSoftware() ? VK_SAMPLER_MIPMAP_MODE_NEAREST
                                                                         : VK_SAMPLER_MIPMAP_MODE_LINEAR,
                                          .anisotropyEnable = !gpu.isSoftware() && gpu.features.samplerAnisotropy,
                                          .maxAnisotropy = 8,
                                          .maxLod = VK_LOD_CLAMP_NONE}) {
    const VkDescriptorSetLayoutBinding image{0, VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, 1,
                                             VK_SHADER_STAGE_FRAGMENT_BIT};
    setLayout_ = {gpu.device, vkCreateDescriptorSetLayout,
                  VkDescriptorSetLayoutCreateInfo{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                                  .bindingCount = 1,
                                                  .pBindings = &image}};
    const VkPushConstantRange constants{stages, 0, constantBytes};
    layout_ = {gpu.device, vkCreatePipelineLayout,
               VkPipelineLayoutCreateInfo{.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                          .setLayoutCount = 1,
                                          .pSetLayouts = setLayout_.address(),
                                          .pushConstantRangeCount = 1,
                                          .pPushConstantRanges = &constants}};
}

BoundImage Bindings::makeImage(const ImageShape& shape, Sampling sampling) const {
    const VkDescriptorPoolSize poolSize{VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, 1};
    BoundImage bound{Image(gpu_, shape),
                     {gpu_.device, vkCreateDescriptorPool,
                      VkDescriptorPoolCreateInfo{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                                 .maxSets = 1,
                                                 .poolSizeCount = 1,
                                                 .pPoolSizes = &poolSize}}};
    const VkDescriptorSetAllocateInfo allocation{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                                 .descriptorPool = bound.pool,
                                                 .descriptorSetCount = 1,
                                                 .pSetLayouts = setLayout_.address()};
    check(vkAllocateDescriptorSets(gpu_.device, &allocation, &bound.set));
    const VkDescriptorImageInfo content{sampling == Sampling::Pixels ? pixelSampler_ : textureSampler_, bound.view,
                                        VK_IMAGE_LAYOUT_GENERAL};
    const VkWriteDescriptorSet write{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                     .dstSet = bound.set,
                                     .descriptorCount = 1,
                                     .descriptorType = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER,
                                     .pImageInfo = &content};
    vkUpdateDescriptorSets(gpu_.device, 1, &write, 0, nullptr);
    return bound;
}

void Bindings::use(VkCommandBuffer commands, const BoundImage& image) const {
    vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, layout_, 0, 1, &image.set, 0, nullptr);
}

} // namespace partscope
