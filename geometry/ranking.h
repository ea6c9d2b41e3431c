#pragma once

#include <algorithm>
#include <utility>
#include <vector>

namespace partscope {

/// The things without their keys, the lowest key first.
template <typename Key, typename Thing>
std::vector<Thing> inRisingOrder(std::vector<std::pair<Key, Thing>> ranked) {
    std::sort(ranked.begin(), ranked.end());
    std::vector<Thing> things(ranked.size());
    std::ranges::transform(ranked, things.begin(), &std::pair<Key, Thing>::second);
    return things;
}

} // namespace partscope
