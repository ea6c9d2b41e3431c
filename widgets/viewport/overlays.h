#pragma once

#include "camera/camera.h"
#include "render/presenter.h"

namespace partscope {

// Sizes and positions that these take are in the window's units; `ratio` is the pixels to one of those.

/// The view cube in the top right corner, with the `hovered` side lit.
Overlay viewCubeOverlay(const Camera& camera, const std::optional<glm::ivec3>& hovered, QSize view, double ratio);
QRectF viewCubeArea(QSize view);
std::optional<glm::ivec3> viewCubeSideAt(const Camera& camera, QSize view, QPointF position);

/// The directions of X, Y and Z, in the bottom left corner.
Overlay axesOverlay(const Camera& camera, QSize view, double ratio);

Overlay pivotOverlay(Pixel at, double ratio);

} // namespace partscope
