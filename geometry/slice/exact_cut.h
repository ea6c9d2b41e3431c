#pragma once

#include "geometry/slice/plane_cut.h"

namespace partscope {

struct ExactChain {
    std::vector<glm::dvec3> points;
    /// False if some of it had to stay on the triangles: on a freeform face, or where the plane grazes a curved one.
    bool exact = true;
};

/// A chain through a CAD part's triangles, moved onto the exact surfaces and filled in until it follows them to about a
/// ten-millionth of the part's size.
ExactChain onExactSurfaces(const Body& body, const Plane& plane, const Chain& chain);

} // namespace partscope
