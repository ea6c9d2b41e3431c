#pragma once

#include "compare/deviation/deviation.h"
#include "geometry/query/median_split.h"
#include "geometry/query/near_points.h"

namespace partscope {

/// Some of a scan's points with their distances from a surface, in an order in which neighbours follow each other.
class PlacedPoints {
public:
    struct Point {
        glm::vec3 normal;
        float distance;
        /// In the scan.
        std::uint32_t number;
    };

    /// `measure` gives the normal and the distance of one of `numbers`.
    PlacedPoints(const Scan& scan, std::span<const std::uint32_t> numbers,
                 const std::function<Point(std::uint32_t)>& measure, const Progress& progress);
    PlacedPoints(const PlacedPoints&) = delete;
    PlacedPoints& operator=(const PlacedPoints&) = delete;

    [[nodiscard]] std::size_t size() const { return points_.size(); }
    [[nodiscard]] const Point& operator[](std::size_t index) const { return points_[index]; }
    /// In the world.
    [[nodiscard]] glm::dvec3 placeOf(std::uint32_t index) const { return near_->pointOf(index); }
    [[nodiscard]] glm::dvec3 footOf(std::uint32_t index) const {
        return placeOf(index) - glm::dvec3(points_[index].distance * points_[index].normal);
    }
    [[nodiscard]] const NearPoints& near() const { return *near_; }
    /// Compact groups of a few points each.
    [[nodiscard]] const Runs& patches() const { return patches_; }
    /// The side of the square that a point usually has to itself.
    [[nodiscard]] double spacing() const { return spacing_; }
    /// Up to `count` of the indices, from all over.
    [[nodiscard]] std::vector<std::uint32_t> sample(std::size_t count) const;

private:
    Mesh cloud_;
    std::vector<Point> points_;
    Runs patches_;
    std::optional<NearPoints> near_;
    double spacing_ = 0;
};

} // namespace partscope
