#pragma once

#include "geometry/topology.h"

namespace partscope {

/// Why a part has no volume.
enum class Defect { None, Cloud, Holes, ReversedFaces, DoubledFaces, NoThickness };

/// Whether a mesh encloses something, and how much.
struct Solidity {
    Defect defect = Defect::None;
    /// Set if there is no defect. Cavities are taken off; a shell that is inside out counts as the right way round.
    std::optional<double> volume;
    /// Where one instance of the defect is, in the part's frame.
    std::optional<glm::dvec3> defectAt;
    /// Whether only the fronts of triangles can be seen from outside.
    bool facesOutward = false;
    /// Whether shells are near enough to overlap. `volume` would then count the overlap twice; `Body::material` does
    /// not.
    bool shellsMayOverlap = false;
};

Solidity solidityOf(const Mesh& mesh, const Topology& topology, const Progress& progress = {});

/// From the exact shape.
Solidity solidityOf(const CadShape& shape);

} // namespace partscope
