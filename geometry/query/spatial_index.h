#pragma once

#include "geometry/mesh.h"
#include "geometry/query/median_split.h"
#include "geometry/ray.h"

#include <functional>

namespace partscope {

/// A mesh's triangles, a cloud's points or other numbered things, in compact leaves under a complete binary tree of
/// boxes.
class SpatialIndex {
public:
    SpatialIndex() = default;
    /// The default leaves are the finest clusters that get drawn: they cost four bytes a triangle and suit single
    /// picks.
    explicit SpatialIndex(const Mesh& mesh, const Progress& progress = {}, std::size_t leafSize = 2048);

    /// Of `count` things that are known by their boxes.
    SpatialIndex(std::size_t count, const std::function<Box(std::uint32_t)>& boxOf, const Progress& progress,
                 std::size_t leafSize);

    [[nodiscard]] bool empty() const { return order_.empty(); }
    [[nodiscard]] std::size_t leafCount() const { return runs_.runs; }
    [[nodiscard]] std::span<const std::uint32_t> leaf(std::size_t index) const { return runs_.of(order_, index); }
    /// For a mesh, boxes and rays are relative to its origin.
    [[nodiscard]] Box bounds() const { return boxes_.empty() ? Box() : boxes_[1]; }
    [[nodiscard]] const Box& leafBounds(std::size_t index) const { return boxes_[runs_.runs + index]; }

    /// Calls `visit` for each leaf whose box `ray` passes within `margin` of. `visit` may shorten the ray.
    void along(const Ray& ray, double margin, const std::function<void(std::span<const std::uint32_t>)>& visit) const;

    /// Calls `visit` with the number of each leaf within `reach` of `point`, near ones first. It may lower `reach`.
    void near(const glm::dvec3& point, const double& reach, const std::function<void(std::size_t)>& visit) const;
    /// The same for pairs of a leaf of this and one of `other`.
    void near(const SpatialIndex& other, const double& reach,
              const std::function<void(std::size_t, std::size_t)>& visit) const;

    /// Calls `visit` with the number of each leaf whose box meets `box`.
    template <typename Visit>
    void touching(const Box& box, const Visit& visit, std::size_t node = 1) const {
        if (empty() || !boxes_[node].meets(box)) {
            return;
        }
        if (isLeaf(node)) {
            visit(node - runs_.runs);
        } else {
            touching(box, visit, 2 * node);
            touching(box, visit, 2 * node + 1);
        }
    }

private:
    template <typename PlaceOf, typename AddTo>
    void build(std::size_t count, const PlaceOf& placeOf, const AddTo& addTo, const Progress& progress,
               std::size_t leafSize);
    [[nodiscard]] bool isLeaf(std::size_t node) const { return node >= runs_.runs; }

    Runs runs_;
    std::vector<std::uint32_t> order_;
    /// The root is box 1, and the children of box n are 2n and 2n + 1.
    std::vector<Box> boxes_;
};

/// The t at which `ray` enters `box`, grown by `margin`.
std::optional<double> entryInto(const Box& box, const Ray& ray, double margin = 0);

} // namespace partscope
