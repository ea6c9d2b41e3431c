#pragma once

#include "geometry/query/surface_sample.h"

namespace partscope {

/// A surface's nearest sample for each cell of a grid around it: a rough distance in one look-up.
class SurfaceGrid {
public:
    /// At least one sample, and fewer than 65,535, all within `bounds`.
    SurfaceGrid(std::span<const SurfaceSample> samples, const Box& bounds);

    [[nodiscard]] double cellSize() const { return cellSize_; }

    struct Gap {
        /// Its sign means nothing.
        double distance;
        glm::dvec3 direction;
    };

    [[nodiscard]] Gap gapAt(const glm::dvec3& point) const {
        const glm::vec3 place((point - corner_) * cellsPerLength_);
        const Sample& sample = samples_[nearest_[numberOf(cellAt(place))]];
        const glm::vec3 offset = place - sample.place;
        const float square = glm::dot(offset, offset);
        // Close by, the sample stands for the plane around it. Further off that would go on beyond the part's edges.
        if (square < 2) {
            return {cellSize_ * glm::dot(offset, sample.normal), sample.normal};
        }
        const float length = std::sqrt(square);
        return {cellSize_ * length, offset * (1 / length)};
    }

private:
    struct Sample {
        /// In cells.
        glm::vec3 place;
        glm::vec3 normal;
    };

    [[nodiscard]] glm::ivec3 cellAt(const glm::vec3& place) const {
        // In this order, NaN becomes zero.
        const auto within = [](float value, int count) {
            return static_cast<int>(std::min(std::max(0.0F, value), static_cast<float>(count - 1)));
        };
        return {within(place.x, cells_.x), within(place.y, cells_.y), within(place.z, cells_.z)};
    }
    [[nodiscard]] int numberOf(const glm::ivec3& cell) const {
        return (cell.z * cells_.y + cell.y) * cells_.x + cell.x;
    }

    glm::dvec3 corner_{0};
    double cellSize_ = 1;
    double cellsPerLength_ = 1;
    glm::ivec3 cells_{1};
    std::vector<Sample> samples_;
    std::vector<std::uint16_t> nearest_;
};

} // namespace partscope
