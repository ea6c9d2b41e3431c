#include "geometry/query/median_split.h"

#include "geometry/box.h"

#include <tbb/parallel_invoke.h>

#include <algorithm>
#include <atomic>
#include <bit>

namespace partscope {
namespace {

int longestAxis(std::span<const Located> items) {
    Box sample;
    for (std::size_t i = 0; i < items.size(); i += (items.size() / 128) | 1) {
        sample.add(items[i].position);
    }
    const glm::dvec3 size = sample.size();
    if (size.x >= size.y && size.x >= size.z) {
        return 0;
    }
    return size.y >= size.z ? 1 : 2;
}

/// `std::nth_element`, with the large ranges first narrowed by a partition that has no branch to mispredict.
void selectMedian(Located* begin, Located* median, Located* end, int axis) {
    const auto key = [axis](const Located& item) { return (&item.position.x)[axis]; };
    while (end - begin > 256) {
        std::array<float, 31> sample{};
        for (std::size_t i = 0; i < sample.size(); ++i) {
            sample[i] = key(begin[(end - begin) * (2 * i + 1) / (2 * sample.size())]);
        }
        // A pivot just past the median, towards the middle, leaves little for the next round.
        const std::ptrdiff_t rank = (median - begin) * std::ssize(sample) / (end - begin);
        const auto pivot = sample.begin() + rank + (rank < 12 ? 2 : 0) - (rank > 18 ? 2 : 0);
        std::nth_element(sample.begin(), pivot, sample.end());
        const float limit = *pivot;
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
    std::nth_element(begin, median, end, [&](const Located& a, const Located& b) { return key(a) < key(b); });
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
