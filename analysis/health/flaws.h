#pragma once

#include "analysis/health/health.h"
#include "geometry/scalar_field.h"

#include <span>

namespace partscope {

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
std::vector<Flaw> flawsOf(const Body& body, const Health& health, const Progress& progress = {});

/// The mesh with the number of a `Flaw::Kind` as each triangle's value: `Shell` where it is sound.
ScalarField flawMapOf(const Mesh& mesh, std::span<const Flaw> flaws);

} // namespace partscope
