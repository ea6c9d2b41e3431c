#pragma once

#include "inspect/closest.h"

namespace partscope {

double gapBetweenBoxes(const Box& a, const Box& b);

/// A part's triangles in the world, under a tree of boxes. Each point of a cloud is a triangle without size.
class WorldTriangles {
public:
    explicit WorldTriangles(const PlacedBody& part, const Progress& progress = {});

    [[nodiscard]] std::uint32_t count() const;
    [[nodiscard]] const Box& bounds() const { return boxes_[1]; }
    [[nodiscard]] Corners cornersOf(std::uint32_t triangle) const;

    /// Calls `visit` for each triangle that may be within `reach` of `point`, near ones first. It may lower `reach`.
    void near(const glm::dvec3& point, const double& reach, const std::function<void(std::uint32_t)>& visit) const;

    /// The same for pairs of a triangle of this and one of `other`.
    void near(const WorldTriangles& other, const double& reach,
              const std::function<void(std::uint32_t, std::uint32_t)>& visit) const;

    /// Whether the triangles wind around the point. They must be closed.
    [[nodiscard]] bool surround(const glm::dvec3& point) const;

private:
    [[nodiscard]] bool isLeaf(std::size_t node) const { return node >= index_.leafCount(); }
    [[nodiscard]] std::span<const std::uint32_t> leafAt(std::size_t node) const {
        return index_.leaf(node - index_.leafCount());
    }

    const Mesh& mesh_;
    glm::dmat4 toMesh_;
    SpatialIndex index_;
    std::vector<glm::dvec3> points_;
    /// Numbered as in the index.
    std::vector<Box> boxes_;
};

} // namespace partscope
