#include "compare/align/surface_grid.h"

#include <glm/gtx/norm.hpp>

namespace partscope {

SurfaceGrid::SurfaceGrid(std::span<const SurfaceSample> samples, const Box& bounds) {
    constexpr double cellCount = 400'000;
    const glm::dvec3 size = bounds.size() + 0.1 * bounds.diagonal();
    corner_ = bounds.centre() - size / 2.0;
    cellSize_ = std::cbrt(size.x * size.y * size.z / cellCount);
    cellsPerLength_ = 1 / cellSize_;
    cells_ = glm::ceil(size / cellSize_);

    constexpr std::uint16_t none = 0xFFFF;
    nearest_.assign(static_cast<std::size_t>(cells_.x) * cells_.y * cells_.z, none);
    std::vector<float> squares(nearest_.size(), INFINITY);
    const auto offer = [&](const glm::ivec3& cell, std::uint16_t sample) {
        const int number = numberOf(cell);
        if (sample != none && sample != nearest_[number]) {
            if (const float square = glm::distance2(glm::vec3(cell) + 0.5F, samples_[sample].place);
                square < squares[number]) {
                squares[number] = square;
                nearest_[number] = sample;
            }
        }
    };
    for (const SurfaceSample& sample : samples) {
        samples_.push_back({(sample.point - corner_) / cellSize_, sample.normal});
        offer(cellAt(samples_.back().place), static_cast<std::uint16_t>(samples_.size() - 1));
    }
    // Each cell passes its sample on to its neighbours, in sweeps to and fro (Danielsson).
    for (const int way : {1, -1, 1, -1}) {
        const glm::ivec3 first = way > 0 ? glm::ivec3(0) : cells_ - 1;
        const glm::ivec3 end = way > 0 ? cells_ : glm::ivec3(-1);
        for (int z = first.z; z != end.z; z += way) {
            for (int y = first.y; y != end.y; y += way) {
                for (int x = first.x; x != end.x; x += way) {
                    offer({x, y, z}, x == first.x ? none : nearest_[numberOf({x - way, y, z})]);
                    offer({x, y, z}, y == first.y ? none : nearest_[numberOf({x, y - way, z})]);
                    offer({x, y, z}, z == first.z ? none : nearest_[numberOf({x, y, z - way})]);
                }
            }
        }
    }
}

} // namespace partscope
