#pragma once

#include "render/renderer.h"

namespace partscope {

/// The longest side of an image, in pixels.
inline constexpr int largestImageSide = 8192;

/// Draws pictures' true surfaces, antialiased, on a device of its own, which it makes for the first one. It works on
/// any thread, with or without a display.
class Studio {
public:
    /// Throws `GpuError` or `Cancelled`.
    QImage imageOf(const Picture& picture, QSize size, const Progress& progress = {});

private:
    std::optional<HeadlessGpu> headless_;
    std::optional<Renderer> renderer_;
};

/// The same, on the caller's renderer.
QImage renderImage(Renderer& renderer, const Picture& picture, QSize size, const Quality& quality,
                   const Progress& progress = {});

} // namespace partscope
