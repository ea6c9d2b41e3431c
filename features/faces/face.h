#pragma once

#include "features/fit/primitive.h"
#include "geometry/surface.h"

namespace partscope {

/// A connected piece of a surface that lies on one primitive.
struct Face {
    Primitive shape;
    std::vector<std::uint32_t> triangles;
    /// Whether the material lies outside a curved shape, as around a hole.
    bool concave = false;
};

/// Whether a triangle has its corners on the face's shape, and faces the same way.
bool liesOn(const Surface& surface, const Face& face, std::uint32_t triangle);

/// The CAD face of a triangle, with its neighbours on the same surface. None on a mesh, a torus or a freeform face.
std::optional<Face> exactFaceAt(const Surface& surface, std::uint32_t triangle);

} // namespace partscope
