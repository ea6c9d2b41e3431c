#include "io/read/cloud/epsg.h"

#include <algorithm>

namespace partscope {

std::optional<double> unitWithCode(std::uint16_t code) {
    switch (code) {
    case 1025:
        return 1;
    case 1033:
        return 10;
    case 9001:
        return 1000;
    case 9002:
        return 304.8;
    case 9003:
        return 1'200'000.0 / 3937;
    default:
        return std::nullopt;
    }
}

std::optional<double> unitOfProjectedSystem(std::uint16_t code) {
    const auto within = [&](std::initializer_list<std::pair<int, int>> ranges) {
        return std::ranges::any_of(ranges,
                                   [&](const auto& range) { return code >= range.first && code <= range.second; });
    };
    if (within({{2000, 2065},   {2067, 2135},   {2161, 2193},   {2315, 2866},   {2931, 2963},   {2995, 3079},
                {3103, 3138},   {3141, 3166},   {3168, 3358},   {3366, 3403},   {3701, 3727},   {3761, 3989},
                {4462, 5469},   {5479, 5583},   {5659, 6125},   {6204, 6387},   {6634, 6784},   {7374, 7586},
                {7692, 8032},   {20064, 22293}, {22307, 24048}, {24600, 26722}, {26891, 27260}, {27391, 29333},
                {30339, 32000}, {32100, 32161}, {32180, 32663}, {32700, 32766}})) {
        return unitWithCode(9001);
    }
    if (within({{2225, 2250}, {2870, 2895}, {7587, 7645}, {26729, 26813}, {32001, 32058}})) {
        return unitWithCode(9003);
    }
    return std::nullopt;
}

} // namespace partscope
