#pragma once

#include "geometry/median_split.h"
#include "geometry/mesh.h"
#include "geometry/ray.h"

#include <functional>

namespace partscope {

/// A mesh's triangles, or a cloud's points, in compact leaves under a complete binary tree of boxes.
class SpatialIndex {
public:
    SpatialIndex() = default;
    /// The default leaves are the finest clusters that get drawn: they cost four bytes a triangle and suit single
    /// picks.
    explicit SpatialIndex(const Mesh& mesh, const Progress& progress = {}, std::size_t leafSize = 2048);

    [[nodiscard]] std::size_t leafCount() const { return runs_.runs; }
    [[nodiscard]] std::span<const std::uint32_t> leaf(std::size_t index) const { return runs_.of(order_, index); }
    /// Boxes and rays are relative to the mesh's origin.
    [[nodiscard]] Box bounds() const { return boxes_.empty() ? Box() : boxes_[1]; }
    [[nodiscard]] const Box& leafBounds(std::size_t index) const { return boxes_[runs_.runs + index]; }

    /// Calls `visit` for each leaf whose box `ray` passes within `margin` of. `visit` may shorten the ray.
    void along(const Ray& ray, double margin, const std::function<void(std::span<const std::uint32_t>)>& visit) const;

    /// Calls `visit` with the number of each leaf whose box meets `box`.
    template <typename Visit>
    void touching(const Box& box, const Visit& visit, std::size_t node = 1) const {
        if (!boxes_[node].meets(box)) {
            return;
        }
        if (node >= runs_.runs) {
            visit(node - runs_.runs);
        } else {
            touching(box, visit, 2 * node);
            touching(box, visit, 2 * node + 1);
        }
    }

private:
    Runs runs_;
    std::vector<std::uint32_t> order_;
    /// The root is box 1, and the children of box n are 2n and 2n + 1.
    std::vector<Box> boxes_;
};

/// The t at which `ray` enters `box`, grown by `margin`.
std::optional<double> entryInto(const Box& box, const Ray& ray, double margin = 0);

} // namespace partscope
