#pragma once

#include "geometry/mesh.h"
#include "geometry/query/median_split.h"
#include "geometry/ray.h"

#include <functional>

namespace partscope {

/// A bounding volume hierarchy over a mesh's triangles, a cloud's points or other numbered things. It tests four boxes
/// at a time, in floats, and errs towards visiting: exact answers are left to the caller.
class Bvh {
public:
    Bvh() = default;
    /// Boxes, points and rays are relative to the mesh's origin. The default leaves are the finest clusters that get
    /// drawn: they cost four bytes a triangle and suit single picks.
    explicit Bvh(const Mesh& mesh, const Progress& progress = {}, std::size_t leafSize = 2048);
    /// Of things that are known by their boxes. One whose box is empty is left out.
    Bvh(std::size_t count, const std::function<Box(std::uint32_t)>& boxOf, const Progress& progress = {},
        std::size_t leafSize = 1);

    [[nodiscard]] bool empty() const { return order_.empty(); }
    [[nodiscard]] const Box& bounds() const { return bounds_; }
    [[nodiscard]] std::size_t leafCount() const { return std::size_t{1} << halvings_; }
    [[nodiscard]] std::span<const std::uint32_t> leaf(std::size_t index) const {
        return {order_.data() + startOf(index), order_.data() + startOf(index + 1)};
    }
    [[nodiscard]] Box leafBounds(std::size_t index) const { return boundsAt(0, index); }

    /// Calls `visit` with the number of each leaf whose box meets `box`.
    template <typename Visit>
    void touching(const Box& box, const Visit& visit) const {
        descend(
            gapsTo(box), [] { return 0.0; }, visit);
    }

    /// Calls `visit` for each thing within the root of `squaredReach`, near ones first. It may lower the reach.
    template <typename Visit>
    void around(const glm::dvec3& point, const double& squaredReach, const Visit& visit) const {
        const auto limit = [&] { return squaredReach * floatSlack; };
        descend(gapsTo({point, point}), limit, forThings(visit));
    }

    /// The same for a ball that `visit` may change to one within it. Each four boxes cost one of `steps`, and it gives
    /// up below zero.
    template <typename Visit>
    void within(const glm::dvec3& centre, const double& squaredRadius, int& steps, const Visit& visit) const {
        const auto gaps = [&](const FourBoxes& boxes) {
            const Lanes squares = gapsTo({centre, centre})(boxes);
            --steps;
            return squares <= static_cast<float>(squaredRadius * floatSlack) ? squares : Lanes{} + nowhere;
        };
        descend(
            gaps, [&] { return steps < 0 ? -1.0 : INFINITY; }, forThings(visit));
    }

    /// Calls `visit` for each thing that `ray` passes within `margin` of, near ones first. It may shorten the ray.
    template <typename Visit>
    void along(const Ray& ray, double margin, const Visit& visit) const {
        const Entries entries = entriesOf(ray, margin);
        const auto limit = [&] { return (ray.to - entries.start) * entries.speed; };
        descend(entries, limit, forThings(visit));
    }

    using PairVisit = std::function<void(std::uint32_t own, std::uint32_t theirs)>;
    /// Calls `visit` for each thing of this and of `other` within `reach` of each other. It may lower the reach.
    void pairsWith(const Bvh& other, const double& reach, const PairVisit& visit) const;

private:
    using Lanes = float __attribute__((vector_size(16)));
    static constexpr float nowhere = std::numeric_limits<float>::infinity();
    /// Covers the rounding of a squared distance.
    static constexpr double floatSlack = 1 + 1e-5;

    /// Relative to `origin_`.
    struct FourBoxes {
        std::array<Lanes, 3> low;
        std::array<Lanes, 3> high;
    };
    static Lanes larger(Lanes a, Lanes b) { return a > b ? a : b; }

    /// The squared distances of four boxes from this one.
    struct Gaps {
        glm::vec3 low;
        glm::vec3 high;

        Lanes operator()(const FourBoxes& boxes) const {
            const auto square = [&](std::size_t axis, float from, float to) {
                const Lanes gap = larger(larger(boxes.low[axis] - to, from - boxes.high[axis]), Lanes{});
                return gap * gap;
            };
            return square(0, low.x, high.x) + square(1, low.y, high.y) + square(2, low.z, high.z);
        }
    };

    /// How far beyond its point at `start` a ray enters each of four boxes, by the slab test.
    struct Entries {
        double start;
        double speed;
        glm::vec3 origin;
        glm::vec3 perStep;
        float margin;
        float from;

        Lanes operator()(const FourBoxes& boxes) const;
    };

    struct Subtree;

    [[nodiscard]] Gaps gapsTo(const Box& box) const {
        // Keeps squares finite.
        constexpr double far = 1e18;
        return {glm::clamp(box.min - origin_ - margin_, -far, far), glm::clamp(box.max - origin_ + margin_, -far, far)};
    }
    [[nodiscard]] Entries entriesOf(const Ray& ray, double margin) const;
    [[nodiscard]] std::size_t startOf(std::size_t index) const { return order_.size() * index >> halvings_; }
    [[nodiscard]] Box boundsAt(std::size_t height, std::size_t node) const;
    template <typename BoxOf>
    void build(std::vector<Located> things, const BoxOf& boxOfThing, const Progress& progress, std::size_t leafSize);
    static void descendBoth(const Subtree& own, const Subtree& theirs, const double& reach, const PairVisit& visit);

    template <typename Visit>
    [[nodiscard]] auto forThings(const Visit& visit) const {
        return [this, &visit](std::size_t index) {
            for (const std::uint32_t thing : leaf(index)) {
                visit(thing);
            }
        };
    }

    static constexpr std::size_t noLane = 4;
    /// Strikes out the lowest key and returns its lane, unless it is above the limit.
    static std::size_t takeLowest(Lanes& keys, double limit) {
        const std::size_t first = keys[1] < keys[0] ? 1 : 0;
        const std::size_t second = keys[3] < keys[2] ? 3 : 2;
        const std::size_t lane = keys[second] < keys[first] ? second : first;
        if (!(keys[lane] <= std::min(limit, 1e38))) {
            return noLane;
        }
        keys[lane] = nowhere;
        return lane;
    }

    /// Without recursion, whose calls cost a tenth of a query.
    template <typename Keys, typename Limit, typename Visit>
    void descend(const Keys& keysOf, const Limit& limit, const Visit& visit) const {
        // For each level on the way down, the keys of the lanes that are still to be visited.
        std::array<Lanes, 17> waiting;
        std::size_t node = 0;
        std::size_t level = levels_.size();
        if (level > 0) {
            --level;
            waiting[level] = keysOf(levels_[level][0]);
        }
        while (level < levels_.size()) {
            const std::size_t lane = takeLowest(waiting[level], limit());
            if (lane == noLane) {
                ++level;
                node /= 4;
            } else if (level == 0) {
                visit(4 * node + lane);
            } else {
                node = 4 * node + lane;
                --level;
                waiting[level] = keysOf(levels_[level][node]);
            }
        }
    }

    glm::dvec3 origin_{0};
    Box bounds_;
    /// Covers the rounding of both the boxes and what is asked about.
    double margin_ = 0;
    int halvings_ = 0;
    std::vector<std::uint32_t> order_;
    /// From the leaves up to the root. Lane k of node n holds node 4n + k of the level below.
    std::vector<std::vector<FourBoxes>> levels_;
};

/// The t at which `ray` enters `box`, grown by `margin`.
std::optional<double> entryInto(const Box& box, const Ray& ray, double margin = 0);

} // namespace partscope
