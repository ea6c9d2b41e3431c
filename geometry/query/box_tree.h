#pragma once

#include "geometry/box.h"
#include "geometry/progress.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace partscope {

/// Finds the things near a point, millions of times over. `SpatialIndex` is small and suits single picks; this has a
/// box for every thing, and tests four at a time. The boxes err outward, so exact answers are left to the caller.
class BoxTree {
public:
    BoxTree() = default;
    /// A thing whose box is empty is left out. All boxes lie within `bounds`.
    BoxTree(std::size_t count, const Box& bounds, const std::function<Box(std::uint32_t)>& boxOf,
            const Progress& progress = {});

    [[nodiscard]] bool empty() const { return levels_.empty(); }

    /// Calls `visit(number)` for each thing whose box is within the root of `squaredReach`, near ones first. `visit`
    /// may lessen the reach.
    template <typename Visit>
    void around(const glm::dvec3& point, const double& squaredReach, const Visit& visit) const {
        if (!empty()) {
            // Keeps squares finite.
            const glm::vec3 from(glm::clamp(point - centre_, -1e18, 1e18));
            descend(levels_.size() - 1, 0, from, squaredReach, visit);
        }
    }

private:
    using Lanes = float __attribute__((vector_size(16)));
    static constexpr float nowhere = std::numeric_limits<float>::infinity();

    struct FourBoxes {
        std::array<Lanes, 3> low;
        std::array<Lanes, 3> high;

        void set(std::size_t lane, const Box& box);
        [[nodiscard]] Box whole() const;
    };

    template <typename Visit>
    void descend(std::size_t level, std::size_t node, const glm::vec3& from, const double& squaredReach,
                 const Visit& visit) const {
        const FourBoxes& boxes = levels_[level][node];
        const auto squaredGap = [&](std::size_t axis, float at) {
            const Lanes below = boxes.low[axis] - at;
            const Lanes above = at - boxes.high[axis];
            const Lanes larger = below > above ? below : above;
            const Lanes gap = larger > 0 ? larger : Lanes{};
            return gap * gap;
        };
        Lanes squares = squaredGap(0, from.x) + squaredGap(1, from.y) + squaredGap(2, from.z);
        for (;;) {
            const std::size_t first = squares[1] < squares[0] ? 1 : 0;
            const std::size_t second = squares[3] < squares[2] ? 3 : 2;
            const std::size_t lane = squares[second] < squares[first] ? second : first;
            if (squares[lane] > std::min(squaredReach * (1 + 1e-5), 1e38)) {
                return;
            }
            squares[lane] = nowhere;
            if (level == 0) {
                visit(numbers_[4 * node + lane]);
            } else {
                descend(level - 1, 4 * node + lane, from, squaredReach, visit);
            }
        }
    }

    glm::dvec3 centre_{0};
    /// From the things up to the root. Lane k of node n holds node 4n + k of the level below.
    std::vector<std::vector<FourBoxes>> levels_;
    std::vector<std::uint32_t> numbers_;
};

} // namespace partscope
