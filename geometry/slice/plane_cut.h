#pragma once

#include "geometry/body.h"
#include "geometry/plane.h"

namespace partscope {

/// A line along which a plane meets a mesh, in the part's frame.
struct Chain {
    /// A closed chain repeats its first point at the end.
    std::vector<glm::dvec3> points;
    /// The triangle that each step crosses.
    std::vector<std::uint32_t> triangles;
    bool closed = false;
    /// Whether most of it runs the way that the triangles' winding suggests.
    bool followsWinding = true;
};

/// The outline of all that the plane has in common with the part, so a face that lies in the plane belongs to the cut.
std::vector<Chain> chainsOf(const Body& body, const Topology& topology, const Plane& plane);

} // namespace partscope
