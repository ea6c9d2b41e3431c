#include "render/presenter.h"

#include <array>
#include <cstring>

namespace partscope {

std::vector<QRect> inkedAreasOf(const QImage& image) {
    constexpr int side = 64;
    static constexpr std::array<QRgb, side> clear{};
    std::vector<QRect> areas;
    for (int top = 0; top < image.height(); top += side) {
        for (int left = 0; left < image.width(); left += side) {
            const QRect tile = QRect(left, top, side, side) & image.rect();
            int row = top;
            while (row <= tile.bottom() && std::memcmp(image.constScanLine(row) + sizeof(QRgb) * left, clear.data(),
                                                       sizeof(QRgb) * tile.width()) == 0) {
                ++row;
            }
            if (row <= tile.bottom() && !areas.empty() && areas.back().topRight() + QPoint(1, 0) == tile.topLeft()) {
                areas.back() |= tile;
            } else if (row <= tile.bottom()) {
                areas.push_back(tile);
            }
        }
    }
    return areas;
}

Presenter::Presenter(const Gpu& gpu, const Bindings& bindings, VkRenderPass pass)
    : gpu_(gpu), bindings_(bindings), pass_(pass),
      copying_(makePipeline(gpu, bindings, pass, {.fragmentShader = "copy.frag"})),
      overlaying_(makePipeline(gpu, bindings, pass, {.fragmentShader = "copy.frag", .blend = Blend::Over})) {}

void Presenter::upload(VkCommandBuffer commands, const QImage& source, std::optional<Slot>& slot) const {
    const QImage pixels = source.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (!slot || slot->size != pixels.size()) {
        const ImageShape shape{pixels.size(), Canvas::colourFormat,
                               VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT};
        slot = Slot{pixels.size(), Buffer(gpu_, pixels.sizeInBytes(), Residence::Host),
                    bindings_.makeImage(shape, Bindings::Sampling::Pixels)};
    }
    slot->inked = inkedAreasOf(pixels);
    for (const QRect& area : slot->inked) {
        for (int row = area.top(); row <= area.bottom(); ++row) {
            const std::size_t start = sizeof(QRgb) * (row * pixels.width() + area.left());
            std::memcpy(slot->pixels.bytes + start, pixels.constBits() + start, sizeof(QRgb) * area.width());
        }
    }
    slot->image.upload(commands, {slot->pixels.handle}, pixels.width(), slot->inked);
}

void Presenter::record(const Frame& frame, const Canvas* canvas, const QColor& background,
                       std::span<const Overlay> overlays) {
    slots_.resize(std::max<std::size_t>(slots_.size(), frame.number + 1));
    auto& slots = slots_[frame.number];
    slots.resize(std::max(slots.size(), overlays.size()));
    for (std::size_t i = 0; i < overlays.size(); ++i) {
        upload(frame.commands, overlays[i].image, slots[i]);
    }
    const std::array clears{VkClearValue{.color = {{background.redF(), background.greenF(), background.blueF(), 1}}},
                            VkClearValue{}};
    beginPass(frame.commands, pass_, frame.framebuffer, frame.size, clears);
    const auto prepare = [&](VkPipeline pipeline, const BoundImage& image, QSizeF size, const QRect& area) {
        vkCmdBindPipeline(frame.commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
        setViewport(frame.commands, area, frame.size);
        bindings_.use(frame.commands, image);
        bindings_.push(frame.commands, std::array{static_cast<float>(size.width()), static_cast<float>(size.height())});
    };
    if (canvas) {
        prepare(copying_, canvas->picture(), canvas->size(), QRect({}, frame.size));
        vkCmdDraw(frame.commands, 4, 1, 0, 0);
    }
    for (std::size_t i = 0; i < overlays.size(); ++i) {
        const QRect area(overlays[i].topLeft, overlays[i].image.size());
        if (area.intersects(QRect({}, frame.size))) {
            prepare(overlaying_, slots[i]->image, area.size(), area);
            for (const QRect& inked : slots[i]->inked) {
                setScissor(frame.commands, inked.translated(area.topLeft()) & QRect({}, frame.size));
                vkCmdDraw(frame.commands, 4, 1, 0, 0);
            }
        }
    }
    vkCmdEndRenderPass(frame.commands);
}

} // namespace partscope
