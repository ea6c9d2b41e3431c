#pragma once

#include "geometry/mesh.h"
#include "geometry/progress.h"

namespace partscope {

/// The defects of one welded mesh, by where they are. docs/inspection.md defines each.
struct Health {
    /// Two vertex numbers.
    using Edge = std::array<std::uint32_t, 2>;

    std::size_t shells = 0;
    std::size_t holes = 0;
    std::vector<Edge> boundaryEdges;
    std::vector<Edge> nonManifoldEdges;
    std::vector<std::uint32_t> flippedTriangles;
    std::vector<std::uint32_t> degenerateTriangles;
    std::vector<std::uint32_t> duplicateTriangles;
    std::vector<std::uint32_t> crossingTriangles;
};

Health healthOf(const Mesh& mesh, const Progress& progress = {});

/// One place to look at: a loop or chain of edges, or a patch of triangles.
struct Flaw {
    enum class Kind { Hole, NonManifoldEdge, Flipped, Degenerate, Duplicate, Crossing, Shell };

    Kind kind = Kind::Hole;
    /// In the part's frame.
    Box bounds;
    /// The first two kinds have edges, and the others triangles.
    std::vector<Health::Edge> edges;
    std::vector<std::uint32_t> triangles;
};

/// What `health` lists, gathered into connected pieces, and every shell; by kind, and then from the largest down.
std::vector<Flaw> flawsOf(const Mesh& mesh, const Health& health, const Progress& progress = {});

} // namespace partscope
