#pragma once

#include "render/vulkan/gpu.h"

#include <QRect>

#include <optional>
#include <vector>

namespace partscope {

enum class Residence { Device, Host };

/// A buffer for any use. On the host it stays mapped, and needs no flushing.
struct Buffer {
    Buffer(const Gpu& gpu, VkDeviceSize byteCount, Residence residence);

    Owned<VkDeviceMemory, vkFreeMemory> memory;
    Owned<VkBuffer, vkDestroyBuffer> handle;
    VkDeviceSize size;
    std::byte* bytes = nullptr;
};

struct BufferRange {
    VkBuffer buffer = VK_NULL_HANDLE;
    VkDeviceSize offset = 0;
    /// Null on the device.
    std::byte* bytes = nullptr;
};

/// Hands out ranges of a few large buffers, and takes them all back at once.
class Arena {
public:
    Arena(const Gpu& gpu, VkDeviceSize blockSize, Residence residence)
        : gpu_(gpu), blockSize_(blockSize), residence_(residence) {}

    BufferRange allocate(VkDeviceSize size);
    [[nodiscard]] VkDeviceSize used() const { return used_; }
    /// Keeps the buffers for the next ranges.
    void reset();
    void release();

private:
    const Gpu& gpu_;
    VkDeviceSize blockSize_;
    Residence residence_;
    std::vector<Buffer> blocks_;
    std::size_t block_ = 0;
    VkDeviceSize offset_ = 0;
    VkDeviceSize used_ = 0;
};

struct ImageShape {
    QSize size;
    VkFormat format;
    VkImageUsageFlags usage;
    VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT;
    std::uint32_t levels = 1;
};

/// Between commands, an image that has been begun is in the general layout.
struct Image {
    Image(const Gpu& gpu, const ImageShape& shape);

    /// Readies it for use, losing its content.
    void begin(VkCommandBuffer commands) const {
        changeLayout(commands, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_GENERAL);
    }
    /// Of one level, or of all.
    void changeLayout(VkCommandBuffer commands, VkImageLayout from, VkImageLayout to,
                      std::optional<std::uint32_t> level = {}) const;
    /// Fills these areas of the first level, whose rows in `pixels` are `width` long. This begins the image too.
    void upload(VkCommandBuffer commands, const BufferRange& pixels, int width, std::span<const QRect> areas) const;

    Owned<VkDeviceMemory, vkFreeMemory> memory;
    Owned<VkImage, vkDestroyImage> handle;
    Owned<VkImageView, vkDestroyImageView> view;
    VkImageSubresourceRange range;
};

/// Holds a level of an image in the layout that a copy reads or writes.
class CopyLayout {
public:
    static constexpr VkImageLayout source = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
    static constexpr VkImageLayout destination = VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;

    CopyLayout(VkCommandBuffer commands, const Image& image, VkImageLayout layout, std::uint32_t level = 0)
        : commands_(commands), image_(image), layout_(layout), level_(level) {
        image.changeLayout(commands, VK_IMAGE_LAYOUT_GENERAL, layout, level);
    }
    CopyLayout(const CopyLayout&) = delete;
    ~CopyLayout() { image_.changeLayout(commands_, layout_, VK_IMAGE_LAYOUT_GENERAL, level_); }

private:
    VkCommandBuffer commands_;
    const Image& image_;
    VkImageLayout layout_;
    std::uint32_t level_;
};

inline VkExtent3D extentOf(QSize size) {
    return {static_cast<std::uint32_t>(size.width()), static_cast<std::uint32_t>(size.height()), 1};
}

inline VkRect2D areaOf(QSize size) {
    return {{0, 0}, {extentOf(size).width, extentOf(size).height}};
}

inline VkImageSubresourceLayers colourLevel(std::uint32_t level = 0) {
    return {VK_IMAGE_ASPECT_COLOR_BIT, level, 0, 1};
}

} // namespace partscope
