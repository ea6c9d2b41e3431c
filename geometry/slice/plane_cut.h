#pragma once

#include "geometry/body.h"
#include "geometry/plane.h"

namespace partscope {

/// A line along which a plane meets a mesh, in the part's frame.
struct Chain {
    /// A closed chain repeats its first point at the end.
    std::vector<glm::dvec3> points;
    /// The triangle that each step crosses, or `Topology::none` for a bridge. Along the rim of a face that lies in the
    /// plane, it
    /// is the one beyond, which gives the rim its shape.
    std::vector<std::uint32_t> triangles;
    bool closed = false;
    /// Whether some steps run against their triangles' winding. By length, most do not.
    bool hasReversedSteps = false;
};

enum class CutFor {
    /// All that the plane has in common with the part, so a face that lies in the plane belongs to the cut.
    Measuring,
    /// Just short of the plane, and without the topology. Loose ends are bridged, the nearest first, so every chain is
    /// closed.
    Drawing,
};

std::vector<Chain> chainsOf(const Body& body, const Plane& plane, CutFor purpose, const Progress& progress = {});

} // namespace partscope
