#pragma once

#include "render/picture.h"

#include <QImage>

namespace partscope {

/// The longest side of an image, in pixels.
inline constexpr int largestImageSide = 8192;

/// The picture's true surfaces, antialiased, on a device of its own: any thread may call it, with or without a display.
/// Throws `GpuError` or `Cancelled`.
QImage renderImage(const Picture& picture, QSize size, const Progress& progress = {});

} // namespace partscope
