#pragma once

#include "geometry/topology.h"

namespace partscope {

/// A connected piece of a closed mesh.
struct Shell {
    /// Negative if its triangles face inward.
    double volume = 0;
    double area = 0;
    Box bounds;
    std::uint32_t firstTriangle = 0;
    /// What its volume counts for: 1; -1 if it is inside out; 0 if it is flat, or buried in material.
    int weight = 0;
    /// Whether the outermost shell around it, or else it itself, faces inward.
    bool insideOut = false;
};

struct Shells {
    std::vector<Shell> list;
    /// Counted from 1.
    std::vector<std::uint32_t> ofJoint;

    [[nodiscard]] const Shell& at(std::uint32_t joint) const { return list[ofJoint[joint] - 1]; }
};

/// The mesh must be closed and consistently wound.
Shells shellsOf(const Mesh& mesh, const Topology& topology, const Progress& progress = {});

} // namespace partscope
