#pragma once

#include "inspect/primitive.h"
#include "inspect/surface.h"

namespace partscope {

/// A corner, a straight edge or an arc of a surface, in the part's frame. On CAD its numbers are the exact ones.
struct EdgeRun {
    /// One for a corner, the two ends of a line, or all along an arc; a whole circle repeats its first.
    std::vector<glm::dvec3> points;
    std::optional<Primitive> circle;
};

/// The corner, or else the straight or round sharp edge, within `reach` of a point on a triangle.
std::optional<EdgeRun> edgeNear(const Surface& surface, std::uint32_t triangle, const glm::dvec3& point, double reach);

} // namespace partscope
