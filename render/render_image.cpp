#include "render/render_image.h"

#include "render/vulkan/gpu.h"

#include <QScopeGuard>

namespace partscope {

QImage Studio::imageOf(const Picture& picture, QSize size, const Progress& progress) {
    if (!renderer_) {
        renderer_.emplace(headless_.emplace().gpu());
    }
    return renderImage(*renderer_, picture, size, {}, progress);
}

QImage renderImage(Renderer& renderer, const Picture& picture, QSize size, const Quality& quality,
                   const Progress& progress) {
    const VkPhysicalDeviceLimits& limits = renderer.gpu().properties.limits;
    const int largest = std::min({largestImageSide, static_cast<int>(limits.maxFramebufferWidth),
                                  static_cast<int>(limits.maxFramebufferHeight)});
    if (size.width() > largest || size.height() > largest) {
        throw GpuError(VK_ERROR_FORMAT_NOT_SUPPORTED,
                       Diagnostic("image_too_large", "An image can be at most %1 pixels wide and high.").with(largest));
    }
    Canvas canvas(renderer.gpu(), renderer.bindings(), size, Antialiasing::On);
    const auto waitBeforeTheCanvasGoes = qScopeGuard([&] { static_cast<void>(renderer.wait()); });

    Drawing drawing{planDrawing(picture, size, quality), &canvas};
    double done = 0;
    while (!drawing.finished) {
        progress.report(done / std::max(drawing.list.cost, 1.0));
        done += renderer.advance(drawing, 300'000);
    }
    const QImage image = renderer.read(canvas);
    return image.convertToFormat(picture.background.alpha() == 255 ? QImage::Format_RGB32 : QImage::Format_ARGB32);
}

} // namespace partscope
