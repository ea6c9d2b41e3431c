#pragma once

#include "geometry/body.h"

namespace partscope {

/// A part's surface with a number at each vertex, to be shown as colours. In the part's frame.
struct ScalarField {
    Mesh mesh;
    /// One for each position; NaN where there is none.
    std::vector<float> values;
};

struct FineMesh {
    /// Positions, triangles and normals. The normals are for shading, and good to half a degree.
    Mesh mesh;
    /// For each vertex, a triangle of the original that it lies on, on its own side of any crease.
    std::vector<std::uint32_t> sourceOfVertex;
    /// For each triangle, the one of the original that it is a piece of.
    std::vector<std::uint32_t> sourceOfTriangle;
};

inline constexpr std::size_t usualFineness = 150'000;

/// With more vertices of its own than a map needs.
inline bool isDense(const Mesh& mesh) {
    return !mesh.cad && mesh.triangles.size() > usualFineness;
}

/// The same surface, with enough vertices to paint on. Long triangles are split, without cracks, until there are about
/// `wanted`; a mesh that has that many already gains at most half of `wanted`, and none if its triangles are all small.
/// Vertices are shared except across creases.
FineMesh fineMeshOf(const Body& body, std::size_t wanted = usualFineness, const Progress& progress = {});

} // namespace partscope
