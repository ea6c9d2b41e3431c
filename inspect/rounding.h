#pragma once

#include "geometry/body.h"
#include "geometry/extent.h"

namespace partscope {

/// That of the body's mesh, without going through its vertices.
inline double roundingOf(const Body& body) {
    const glm::dvec3 origin = body.mesh.origin;
    return roundingOf(Mesh{.positions = {body.bounds.min - origin, body.bounds.max - origin}});
}

} // namespace partscope
