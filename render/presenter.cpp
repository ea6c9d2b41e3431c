#include "render/presenter.h"

#include <array>
#include <cstring>

namespace partscope {

Presenter::Presenter(const Gpu& gpu, const Bindings& bindings, VkRenderPass pass, int framesInFlight)
    : gpu_(gpu), bindings_(bindings), pass_(pass),
      copying_(makePipeline(gpu, bindings, pass, {.fragmentShader = "copy.frag"})),
      overlaying_(makePipeline(gpu, bindings, pass, {.fragmentShader = "copy.frag", .blend = Blend::Over})),
      slots_(framesInFlight) {}

const BoundImage& Presenter::upload(VkCommandBuffer commands, const QImage& source, std::optional<Slot>& slot) const {
    const QImage pixels = source.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (!slot || slot->size != pixels.size()) {
        const ImageShape shape{pixels.size(), Canvas::colourFormat,
                               VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT};
        slot = Slot{pixels.size(), Buffer(gpu_, pixels.sizeInBytes(), Residence::Host),
                    bindings_.makeImage(shape, Bindings::Sampling::Pixels)};
    }
    std::memcpy(slot->pixels.bytes, pixels.constBits(), pixels.sizeInBytes());
    slot->image.upload(commands, {slot->pixels.handle}, pixels.size());
    return slot->image;
}

void Presenter::record(const Frame& frame, const Canvas* canvas, const QColor& background,
                       std::span<const Overlay> overlays) {
    auto& slots = slots_[frame.number];
    slots.resize(std::max(slots.size(), overlays.size()));
    std::vector<const BoundImage*> images;
    for (std::size_t i = 0; i < overlays.size(); ++i) {
        images.push_back(&upload(frame.commands, overlays[i].image, slots[i]));
    }
    const std::array clears{VkClearValue{.color = {{background.redF(), background.greenF(), background.blueF(), 1}}},
                            VkClearValue{}};
    beginPass(frame.commands, pass_, frame.framebuffer, frame.size, clears);
    const auto draw = [&](VkPipeline pipeline, const BoundImage& image, QSizeF size, const QRect& area) {
        vkCmdBindPipeline(frame.commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
        setViewport(frame.commands, area, frame.size);
        bindings_.use(frame.commands, image);
        bindings_.push(frame.commands, std::array{static_cast<float>(size.width()), static_cast<float>(size.height())});
        vkCmdDraw(frame.commands, 4, 1, 0, 0);
    };
    if (canvas) {
        draw(copying_, canvas->picture(), canvas->size(), QRect({}, frame.size));
    }
    for (std::size_t i = 0; i < overlays.size(); ++i) {
        const QRect area(overlays[i].topLeft, overlays[i].image.size());
        if (area.intersects(QRect({}, frame.size))) {
            draw(overlaying_, *images[i], area.size(), area);
        }
    }
    vkCmdEndRenderPass(frame.commands);
}

} // namespace partscope
