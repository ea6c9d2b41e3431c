#include "geometry/query/median_split.h"

#include <tbb/parallel_invoke.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>

namespace partscope {
namespace {

int longestAxis(std::span<const Located> items) {
    glm::vec3 low = items.front().position;
    glm::vec3 high = low;
    for (std::size_t i = 0, stride = (items.size() / 128) | 1; i < items.size(); i += stride) {
        const glm::vec3& p = items[i].position;
        low = {std::min(low.x, p.x), std::min(low.y, p.y), std::min(low.z, p.z)};
        high = {std::max(high.x, p.x), std::max(high.y, p.y), std::max(high.z, p.z)};
    }
    const glm::vec3 size = high - low;
    if (size.x >= size.y && size.x >= size.z) {
        return 0;
    }
    return size.y >= size.z ? 1 : 2;
}

/// Puts the lowest before `median`, by quickselect with a partition that has no branch to mispredict.
void selectMedian(Located* begin, Located* median, Located* end, int axis) {
    const auto key = [axis](const Located& item) { return (&item.position.x)[axis]; };
    const auto pivotOfFew = [&] {
        const auto [low, high] = std::minmax({key(*begin), key(begin[(end - begin) / 2])});
        return std::max(low, std::min(high, key(end[-1])));
    };
    const auto pivotOfMany = [&] {
        std::array<float, 31> sample{};
        for (std::size_t i = 0; i < sample.size(); ++i) {
            sample[i] = key(begin[(end - begin) * (2 * i + 1) / (2 * sample.size())]);
        }
        // A pivot just past the median, towards the middle, leaves little for the next round.
        const std::ptrdiff_t rank = (median - begin) * std::ssize(sample) / (end - begin);
        const auto pivot = sample.begin() + rank + (rank < 12 ? 2 : 0) - (rank > 18 ? 2 : 0);
        std::nth_element(sample.begin(), pivot, sample.end());
        return *pivot;
    };
    while (end - begin > 3 && median != begin) {
        const float limit = end - begin > 256 ? pivotOfMany() : pivotOfFew();
        Located* low = begin;
        for (Located* item = begin; item != end; ++item) {
            const bool below = key(*item) < limit;
            std::swap(*item, *low);
            low += below;
        }
        if (low == begin) {
            break;
        }
        (median < low ? end : begin) = low;
    }
    if (median != begin) {
        std::nth_element(begin, median, end, [&](const Located& a, const Located& b) { return key(a) < key(b); });
    }
}

struct Splitter {
    std::span<Located> items;
    Runs runs;
    const Progress& progress;
    std::atomic<std::size_t> done = 0;

    void split(std::size_t firstRun, std::size_t endRun) {
        if (endRun - firstRun == 1) {
            progress.report(static_cast<double>(++done) / static_cast<double>(runs.runs));
            return;
        }
        progress.throwIfCancelled();
        const std::size_t middleRun = (firstRun + endRun) / 2;
        Located* begin = items.data() + runs.start(firstRun);
        Located* end = items.data() + runs.start(endRun);
        selectMedian(begin, items.data() + runs.start(middleRun), end, longestAxis({begin, end}));
        const auto low = [&] { split(firstRun, middleRun); };
        const auto high = [&] { split(middleRun, endRun); };
        if (end - begin > 50'000) {
            tbb::parallel_invoke(low, high);
        } else {
            low();
            high();
        }
    }
};

} // namespace

Runs splitAtMedians(std::span<Located> items, std::size_t longest, const Progress& progress) {
    const Runs runs{items.size(), std::bit_ceil((items.size() + longest - 1) / longest)};
    Splitter{items, runs, progress}.split(0, runs.runs);
    return runs;
}

} // namespace partscope
