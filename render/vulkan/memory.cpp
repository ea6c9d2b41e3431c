#include "render/vulkan/memory.h"

#include <algorithm>

namespace partscope {
namespace {

Owned<VkDeviceMemory, vkFreeMemory> allocate(const Gpu& gpu, const VkMemoryRequirements& needs, Residence residence) {
    const VkMemoryPropertyFlags mappable = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
    const VkMemoryPropertyFlags required = residence == Residence::Host ? mappable : 0;
    const VkMemoryPropertyFlags preferred =
        residence == Residence::Host ? VK_MEMORY_PROPERTY_HOST_CACHED_BIT : VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;
    for (const VkMemoryPropertyFlags flags : {required | preferred, required}) {
        for (std::uint32_t type = 0; type < gpu.memory.memoryTypeCount; ++type) {
            if ((needs.memoryTypeBits & (1U << type)) &&
                (gpu.memory.memoryTypes[type].propertyFlags & flags) == flags) {
                return {gpu.device, vkAllocateMemory,
                        VkMemoryAllocateInfo{.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                             .allocationSize = needs.size,
                                             .memoryTypeIndex = type}};
            }
        }
    }
    check(VK_ERROR_OUT_OF_DEVICE_MEMORY);
    return {};
}

} // namespace

Buffer::Buffer(const Gpu& gpu, VkDeviceSize byteCount, Residence residence)
    : handle(gpu.device, vkCreateBuffer,
             VkBufferCreateInfo{.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                                .size = byteCount,
                                .usage = VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_INDEX_BUFFER_BIT |
                                         VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT}),
      size(byteCount) {
    VkMemoryRequirements needs{};
    vkGetBufferMemoryRequirements(gpu.device, handle, &needs);
    memory = allocate(gpu, needs, residence);
    check(vkBindBufferMemory(gpu.device, handle, memory, 0));
    if (residence == Residence::Host) {
        void* mapped = nullptr;
        check(vkMapMemory(gpu.device, memory, 0, VK_WHOLE_SIZE, 0, &mapped));
        bytes = static_cast<std::byte*>(mapped);
    }
}

BufferRange Arena::allocate(VkDeviceSize size) {
    size = (size + 15) / 16 * 16;
    while (block_ < blocks_.size() && offset_ + size > blocks_[block_].size) {
        ++block_;
        offset_ = 0;
    }
    if (block_ == blocks_.size()) {
        blocks_.emplace_back(gpu_, std::max(size, blockSize_), residence_);
    }
    const Buffer& block = blocks_[block_];
    const BufferRange range{block.handle, offset_, block.bytes ? block.bytes + offset_ : nullptr};
    offset_ += size;
    used_ += size;
    return range;
}

void Arena::reset() {
    std::erase_if(blocks_, [&](const Buffer& block) { return block.size > blockSize_; });
    block_ = offset_ = used_ = 0;
}

void Arena::release() {
    blocks_.clear();
    reset();
}

Image::Image(const Gpu& gpu, const ImageShape& shape)
    : handle(gpu.device, vkCreateImage,
             VkImageCreateInfo{.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                               .imageType = VK_IMAGE_TYPE_2D,
                               .format = shape.format,
                               .extent = extentOf(shape.size),
                               .mipLevels = shape.levels,
                               .arrayLayers = 1,
                               .samples = shape.samples,
                               .usage = shape.usage}),
      range{shape.format == VK_FORMAT_D32_SFLOAT ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT, 0,
            shape.levels, 0, 1} {
    VkMemoryRequirements needs{};
    vkGetImageMemoryRequirements(gpu.device, handle, &needs);
    memory = allocate(gpu, needs, Residence::Device);
    check(vkBindImageMemory(gpu.device, handle, memory, 0));
    view = {gpu.device, vkCreateImageView,
            VkImageViewCreateInfo{.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                  .image = handle,
                                  .viewType = VK_IMAGE_VIEW_TYPE_2D,
                                  .format = shape.format,
                                  .subresourceRange = range}};
}

void Image::upload(VkCommandBuffer commands, const BufferRange& pixels, int width, std::span<const QRect> areas) const {
    changeLayout(commands, VK_IMAGE_LAYOUT_UNDEFINED, CopyLayout::destination);
    for (const QRect& area : areas) {
        const VkBufferImageCopy copy{.bufferOffset = pixels.offset + VkDeviceSize{4} * (area.y() * width + area.x()),
                                     .bufferRowLength = static_cast<std::uint32_t>(width),
                                     .imageSubresource = colourLevel(),
                                     .imageOffset = {area.x(), area.y(), 0},
                                     .imageExtent = extentOf(area.size())};
        vkCmdCopyBufferToImage(commands, pixels.buffer, handle, CopyLayout::destination, 1, &copy);
    }
    changeLayout(commands, CopyLayout::destination, VK_IMAGE_LAYOUT_GENERAL);
}

void Image::changeLayout(VkCommandBuffer commands, VkImageLayout from, VkImageLayout to,
                         std::optional<std::uint32_t> level) const {
    const VkImageMemoryBarrier change{.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                      .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                                      .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT,
                                      .oldLayout = from,
                                      .newLayout = to,
                                      .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                      .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                      .image = handle,
                                      .subresourceRange =
                                          level ? VkImageSubresourceRange{range.aspectMask, *level, 1, 0, 1} : range};
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0,
                         nullptr, 0, nullptr, 1, &change);
}

} // namespace partscope
