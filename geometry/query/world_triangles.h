#pragma once

#include "geometry/query/closest.h"

namespace partscope {

/// A part's triangles in the world, under a tree of boxes. Each point of a cloud is a triangle without size.
class WorldTriangles {
public:
    explicit WorldTriangles(const PlacedBody& part, const Progress& progress = {});

    [[nodiscard]] std::uint32_t count() const;
    [[nodiscard]] Box bounds() const { return index_.bounds(); }
    [[nodiscard]] Corners cornersOf(std::uint32_t triangle) const;

    /// Calls `visit` for each triangle that may be within `reach` of `point`, near ones first. It may lower `reach`.
    void near(const glm::dvec3& point, const double& reach, const std::function<void(std::uint32_t)>& visit) const;

    /// The same for pairs of a triangle of this and one of `other`.
    void near(const WorldTriangles& other, const double& reach,
              const std::function<void(std::uint32_t, std::uint32_t)>& visit) const;

    /// Whether the triangles wind around the point. They must be closed.
    [[nodiscard]] bool surround(const glm::dvec3& point) const;

private:
    const Mesh& mesh_;
    std::vector<glm::dvec3> points_;
    SpatialIndex index_;
};

} // namespace partscope
