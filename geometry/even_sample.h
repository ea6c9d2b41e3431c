#pragma once

#include <cmath>
#include <cstddef>
#include <vector>

namespace partscope {

/// At most `count` of the things, spread over all of them without falling in step with their order.
template <typename Thing>
std::vector<Thing> evenSampleOf(const std::vector<Thing>& things, std::size_t count) {
    if (things.size() <= count) {
        return things;
    }
    std::vector<Thing> sample;
    const double stride = static_cast<double>(things.size()) / static_cast<double>(count);
    for (double i = 0; sample.size() < count; ++i) {
        const double golden = 0.6180339887498949 * i;
        sample.push_back(things[static_cast<std::size_t>((i + golden - std::floor(golden)) * stride)]);
    }
    return sample;
}

} // namespace partscope
