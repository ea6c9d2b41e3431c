#pragma once

#include "render/renderer.h"

namespace partscope {

/// The longest side of an image, in pixels.
inline constexpr int largestImageSide = 8192;

/// The picture's true surfaces, antialiased, on a device of its own: any thread may call it, with or without a display.
/// Throws `GpuError` or `Cancelled`.
QImage renderImage(const Picture& picture, QSize size, const Progress& progress = {});

/// The same, on the caller's renderer.
QImage renderImage(Renderer& renderer, const Picture& picture, QSize size, const Quality& quality,
                   const Progress& progress = {});

} // namespace partscope
