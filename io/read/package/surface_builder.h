#pragma once

#include "geometry/mesh.h"
#include "io/material_table.h"

#include <span>

namespace partscope {

/// How a triangle looks at one corner.
struct Look {
    std::optional<Colour> colour;
    /// A material with a texture, or null.
    const Material* textured = nullptr;
    glm::vec2 uv{0};
};

/// Makes a mesh from triangles whose corners have looks of their own.
class SurfaceBuilder {
public:
    void add(const Triangle& triangle, const std::array<Look, 3>& looks);
    /// The triangles refer to `vertices`. Throws a `FileError` if one is missing.
    Mesh take(std::span<const glm::dvec3> vertices);

private:
    /// Its colours and texture coordinates are per corner, and may stop short.
    Mesh mesh_;
    MaterialTable materials_;
};

} // namespace partscope
