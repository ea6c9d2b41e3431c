#pragma once

#include "geometry/query/bvh.h"
#include "geometry/query/closest.h"

namespace partscope {

/// The place on a surface that is nearest to a point, and the side that the point is on.
struct SignedFoot {
    glm::dvec3 point{0};
    /// Of unit length and out of the material. Beside an edge or a corner, it lies along the line to the point.
    glm::dvec3 normal{0, 0, 1};
    /// Positive outside.
    double distance = 0;
    std::uint32_t facet = 0;
};

/// The foot of `point` at `at` on an edge or a corner, whose faces' normals add up to `outward`.
SignedFoot footOnEdge(const glm::dvec3& point, const glm::dvec3& at, const glm::dvec3& outward, std::uint32_t facet);

/// The triangles of some parts as one list: in the world, in doubles, and wound outward.
class Facets {
public:
    /// What becomes of a cloud, or a mesh without area. Each point of a cloud is kept as a triangle without size.
    enum class Clouds { LeftOut, Kept };

    explicit Facets(std::span<const PlacedBody> parts, const Progress& progress = {}, Clouds clouds = Clouds::LeftOut,
                    std::size_t leafSize = 1);

    /// Whether there is no triangle with an area.
    [[nodiscard]] bool empty() const { return tree_.empty(); }
    [[nodiscard]] const Box& bounds() const { return bounds_; }
    [[nodiscard]] const Bvh& bvh() const { return tree_; }
    [[nodiscard]] const std::vector<glm::dvec3>& vertices() const { return vertices_; }
    [[nodiscard]] const std::vector<Triangle>& triangles() const { return triangles_; }
    [[nodiscard]] Corners cornersOf(std::uint32_t facet) const {
        return {vertices_[triangles_[facet][0]], vertices_[triangles_[facet][1]], vertices_[triangles_[facet][2]]};
    }
    [[nodiscard]] glm::dvec3 normalOf(std::uint32_t facet) const;
    [[nodiscard]] std::uint32_t partOf(std::uint32_t facet) const;
    [[nodiscard]] std::uint32_t firstOf(std::size_t part) const { return starts_[part]; }
    /// Whether every part is closed and wound one way throughout, so that it has an inside.
    [[nodiscard]] bool haveInside() const { return haveInside_; }
    /// How far apart two places on a part can be through rounding alone.
    [[nodiscard]] double roundingAt(std::size_t part) const { return roundings_[part]; }

    /// None if no triangle is within `reach`. Where parts touch, a point inside any of them is inside.
    [[nodiscard]] std::optional<SignedFoot> footOf(const glm::dvec3& point, double reach = INFINITY) const;
    /// Whether the triangles, which must be closed, wind around the point. Unlike a foot's sign, this holds where
    /// shells overlap.
    [[nodiscard]] bool surround(const glm::dvec3& point) const;
    /// Fills `facets` with those within `reach`, in rising order.
    void gather(const glm::dvec3& point, double reach, std::vector<std::uint32_t>& facets) const;
    /// The angle-weighted normal (Bærentzen and Aanæs) of a part at a place on it. It is found by position, so
    /// vertices need not be shared, and one may lie on another triangle's side.
    [[nodiscard]] glm::dvec3 outwardAt(const glm::dvec3& place, std::uint32_t part) const;

private:
    void add(const PlacedBody& part, Clouds clouds);
    [[nodiscard]] SignedFoot insideAnyPart(const glm::dvec3& point, const SignedFoot& foot) const;

    std::vector<glm::dvec3> vertices_;
    std::vector<Triangle> triangles_;
    std::vector<std::uint32_t> starts_;
    std::vector<double> roundings_;
    Box bounds_;
    bool haveInside_ = true;
    Bvh tree_;
};

} // namespace partscope
