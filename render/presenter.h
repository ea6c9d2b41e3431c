#pragma once

#include "render/canvas.h"
#include "render/vulkan/pipeline.h"

#include <QImage>

namespace partscope {

/// A small image shown over the picture, pixel for pixel.
struct Overlay {
    QImage image;
    QPoint topLeft;
};

/// The runs of tiles in which a premultiplied image is not clear. Only these are sent to the device and blended.
std::vector<QRect> inkedAreasOf(const QImage& image);

/// Copies a canvas into a window's frame and lays overlays on it, so that these can change without a new picture.
class Presenter {
public:
    /// `pass` is the window's own, with one colour and one depth attachment.
    Presenter(const Gpu& gpu, const Bindings& bindings, VkRenderPass pass);

    struct Frame {
        VkCommandBuffer commands;
        VkFramebuffer framebuffer;
        QSize size;
        /// That of the swap chain's image, which is what Qt fences by: the device has finished the last frame on it.
        int number;
    };

    /// The canvas, if any, is stretched to the frame.
    void record(const Frame& frame, const Canvas* canvas, const QColor& background, std::span<const Overlay> overlays);

private:
    struct Slot {
        QSize size;
        Buffer pixels;
        BoundImage image;
        std::vector<QRect> inked;
    };

    void upload(VkCommandBuffer commands, const QImage& source, std::optional<Slot>& slot) const;

    const Gpu& gpu_;
    const Bindings& bindings_;
    VkRenderPass pass_;
    Pipeline copying_;
    Pipeline overlaying_;
    /// By image, then by overlay.
    std::vector<std::vector<std::optional<Slot>>> slots_;
};

} // namespace partscope
