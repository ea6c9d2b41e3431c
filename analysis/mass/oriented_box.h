#pragma once

#include "geometry/placed_body.h"

namespace partscope {

struct OrientedBox {
    glm::dvec3 centre{0};
    /// Right-handed unit columns, one for each size.
    glm::dmat3 axes{1};
    /// Falling.
    glm::dvec3 size{0};
    /// Set if a side rests on the triangles of a freeform CAD face or edge, or if the part is so round that the search
    /// could not rule out a box 1% smaller.
    bool approximate = false;
};

/// The box of least volume around the parts, turned any way; of least area if they are flat.
OrientedBox smallestBoxOf(std::span<const PlacedBody> parts, const Progress& progress = {});

} // namespace partscope
