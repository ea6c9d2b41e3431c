#include "compare/surface_sample.h"

#include "compare/dice.h"

#include <algorithm>

namespace partscope {

std::vector<SurfaceSample> sampleSurface(const Facets& facets, std::size_t count, std::uint64_t seed) {
    std::vector<double> areaUpTo(facets.triangles().size());
    double area = 0;
    for (std::uint32_t facet = 0; facet < areaUpTo.size(); ++facet) {
        areaUpTo[facet] = area += areaOf(facets.cornersOf(facet));
    }
    Dice dice(seed);
    std::vector<SurfaceSample> samples;
    for (std::size_t i = 0; i < count && area > 0; ++i) {
        const double share = (static_cast<double>(i) + dice.fraction()) / static_cast<double>(count);
        const auto found = std::ranges::upper_bound(areaUpTo, std::min(share, 1 - 1e-15) * area);
        const auto facet = static_cast<std::uint32_t>(found - areaUpTo.begin());
        samples.push_back({dice.placeOn(facets.cornersOf(facet)), facets.normalOf(facet)});
        std::swap(samples.back(), samples[dice.below(samples.size())]);
    }
    return samples;
}

} // namespace partscope
