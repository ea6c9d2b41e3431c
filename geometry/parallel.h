#pragma once

#include "geometry/progress.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <vector>

namespace partscope {

/// Calls `work(begin, end)` on all cores for consecutive blocks of `blockSize` that cover 0 to `count`.
template <typename Work>
void forEachBlock(std::size_t count, std::size_t blockSize, const Progress& progress, const Work& work) {
    const std::size_t blocks = (count + blockSize - 1) / blockSize;
    std::atomic<std::size_t> done = 0;
    const auto run = [&](std::size_t block) {
        work(block * blockSize, std::min(count, (block + 1) * blockSize));
        progress.report(static_cast<double>(++done) / static_cast<double>(blocks));
    };
    if (blocks == 1) {
        run(0);
    } else {
        tbb::parallel_for(std::size_t{0}, blocks, run);
    }
}

/// What the blocks have each gathered, in their order.
template <typename Thing>
std::vector<Thing> concatenated(const std::vector<std::vector<Thing>>& blocks) {
    std::size_t count = 0;
    for (const std::vector<Thing>& block : blocks) {
        count += block.size();
    }
    std::vector<Thing> all;
    all.reserve(count);
    for (const std::vector<Thing>& block : blocks) {
        all.insert(all.end(), block.begin(), block.end());
    }
    return all;
}

} // namespace partscope
