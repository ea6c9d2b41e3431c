#include "compare/clean/placed_points.h"

#include "geometry/parallel.h"
#include "geometry/sampling.h"

#include <numbers>

namespace partscope {

PlacedPoints::PlacedPoints(const Scan& scan, std::span<const std::uint32_t> numbers,
                           const std::function<Point(std::uint32_t)>& measure, const Progress& progress)
    : points_(numbers.size()) {
    if (numbers.empty()) {
        near_.emplace(cloud_);
        return;
    }
    cloud_.origin = scan.pointAt(numbers[numbers.size() / 2]);
    std::vector<Located> located(numbers.size());
    forEachBlock(size(), 1 << 16, progress.silent(), [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            located[i] = {scan.pointAt(numbers[i]) - cloud_.origin, numbers[i]};
        }
    });
    // One averaged point for each patch is enough, as a patch is well within the points that are averaged.
    patches_ = splitAtMedians(located, std::clamp<std::size_t>(scan.size() / 30'000, 8, 32), progress.step(0, 0.5));
    cloud_.positions.resize(size());
    forEachBlock(size(), 1 << 16, progress.silent(), [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            cloud_.positions[i] = located[i].position;
            points_[i] = measure(located[i].number);
        }
    });
    located = {};
    near_.emplace(cloud_, progress.step(0.5, 1));

    constexpr std::size_t around = 24;
    std::vector<double> spacings;
    for (const std::uint32_t index : sample(1000)) {
        const std::vector<std::uint32_t> nearest = near_->nearest(placeOf(index), around + 1);
        spacings.push_back(glm::distance(placeOf(index), placeOf(nearest.back())) *
                           std::sqrt(std::numbers::pi / static_cast<double>(nearest.size())));
    }
    spacing_ = medianOf(std::move(spacings));
}

std::vector<std::uint32_t> PlacedPoints::sample(std::size_t count) const {
    count = std::min(count, size());
    std::vector<std::uint32_t> indices;
    for (std::size_t i = 0; i < count; ++i) {
        indices.push_back(static_cast<std::uint32_t>((2 * i + 1) * size() / (2 * count)));
    }
    return indices;
}

} // namespace partscope
