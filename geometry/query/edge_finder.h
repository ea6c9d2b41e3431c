#pragma once

#include "geometry/query/bvh.h"

namespace partscope {

/// Tells which of a CAD part's edges the side of a triangle is a step of. The mesh must outlive this.
class EdgeFinder {
public:
    EdgeFinder(const Mesh& mesh, double tolerance, const Progress& progress);

    /// In the part's frame. Null if there is none.
    [[nodiscard]] const CadEdge* along(const glm::dvec3& from, const glm::dvec3& to) const;

private:
    double tolerance_;
    /// The middle of each step of each edge, and that edge.
    std::vector<glm::dvec3> middles_;
    std::vector<const CadEdge*> edges_;
    Bvh bvh_;
};

} // namespace partscope
