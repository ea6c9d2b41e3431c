#include "render/cover.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace partscope {
namespace {

/// By a counting sort, to within a few thousandths of the whole depth.
std::vector<std::uint32_t> nearestFirst(std::span<const Footprint> footprints) {
    constexpr int slices = 1024;
    const auto [nearest, farthest] = std::ranges::minmax(footprints, {}, &Footprint::depth);
    const float from = nearest.depth;
    const float scale = (slices - 1) / std::max(farthest.depth - from, 1e-30F);
    // Seen from absurdly far, a depth or a centre is not a number. `min` and `max` then give their first argument.
    const auto sliceOf = [&](const Footprint& footprint) {
        return static_cast<int>(std::max(0.0F, std::min(slices - 1.0F, (footprint.depth - from) * scale)));
    };
    std::vector<std::uint32_t> starts(slices + 1);
    for (const Footprint& footprint : footprints) {
        ++starts[sliceOf(footprint) + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<std::uint32_t> order(footprints.size());
    for (std::uint32_t i = 0; i < footprints.size(); ++i) {
        order[starts[sliceOf(footprints[i])]++] = i;
    }
    return order;
}

} // namespace

std::vector<float> layersInFront(std::span<const Footprint> footprints, QSize view) {
    constexpr float cellSide = 4;
    const glm::vec2 size(view.width(), view.height());
    const glm::ivec2 cells(size / cellSide + 1.0F);
    const auto inCells = [&](const glm::vec2& pixel) {
        return glm::min(size, glm::max(glm::vec2(0), pixel)) / cellSide;
    };
    std::vector<float> covered(static_cast<std::size_t>(cells.x) * cells.y);
    std::vector<float> layers(footprints.size());
    for (const std::uint32_t i : footprints.empty() ? std::vector<std::uint32_t>() : nearestFirst(footprints)) {
        const Footprint& footprint = footprints[i];
        const glm::vec2 low = inCells(footprint.centre + (size - footprint.side) / 2.0F);
        const glm::vec2 high = inCells(footprint.centre + (size + footprint.side) / 2.0F);
        const auto share = [&](int cell, int axis) {
            return std::min(high[axis], static_cast<float>(cell + 1)) - std::max(low[axis], static_cast<float>(cell));
        };
        layers[i] = std::numeric_limits<float>::max();
        for (auto y = static_cast<int>(low.y); y <= static_cast<int>(high.y); ++y) {
            for (auto x = static_cast<int>(low.x); x <= static_cast<int>(high.x); ++x) {
                float& cell = covered[y * cells.x + x];
                layers[i] = std::min(layers[i], cell);
                cell += footprint.opaque ? share(x, 0) * share(y, 1) : 0;
            }
        }
    }
    return layers;
}

} // namespace partscope
