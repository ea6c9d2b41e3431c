#pragma once

#include "render/picture.h"

#include <QSize>

namespace partscope {

/// The caps of one section plane, in the camera's frame.
struct CapVertices {
    std::vector<DrawnVertex> triangles;
    /// Pairs.
    std::vector<DrawnVertex> outlines;
};

CapVertices capVerticesOf(const Picture& picture, int section, QSize size);

} // namespace partscope
