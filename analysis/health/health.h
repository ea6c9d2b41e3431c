#pragma once

#include "geometry/body.h"

namespace partscope {

/// The defects of one welded mesh, by where they are. docs/figures.md defines each.
struct Health {
    /// Two vertex numbers.
    using Edge = std::array<std::uint32_t, 2>;

    std::size_t shells = 0;
    std::size_t holes = 0;
    /// For each triangle, the first of its shell.
    std::vector<std::uint32_t> shellOfTriangle;
    std::vector<Edge> boundaryEdges;
    std::vector<Edge> nonManifoldEdges;
    std::vector<std::uint32_t> flippedTriangles;
    std::vector<std::uint32_t> degenerateTriangles;
    std::vector<std::uint32_t> duplicateTriangles;
    std::vector<std::uint32_t> crossingTriangles;
};

Health healthOf(const Body& body, const Progress& progress = {});
/// The same without the crossing triangles, which take the longest to find.
Health connectivityOf(const Body& body, const Progress& progress = {});

} // namespace partscope
