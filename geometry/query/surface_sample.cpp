#include "geometry/query/surface_sample.h"

#include "geometry/rng.h"

#include <algorithm>

namespace partscope {

std::vector<SurfaceSample> sampleSurface(const Facets& facets, std::size_t count, std::uint64_t seed) {
    std::vector<double> areaUpTo(facets.triangles().size());
    double area = 0;
    for (std::uint32_t facet = 0; facet < areaUpTo.size(); ++facet) {
        areaUpTo[facet] = area += areaOf(facets.cornersOf(facet));
    }
    Rng rng(seed);
    std::vector<SurfaceSample> samples;
    for (std::size_t i = 0; i < count && area > 0; ++i) {
        const double share = (static_cast<double>(i) + rng.fraction()) / static_cast<double>(count);
        const auto found = std::ranges::upper_bound(areaUpTo, std::min(share, 1 - 1e-15) * area);
        const auto facet = static_cast<std::uint32_t>(found - areaUpTo.begin());
        samples.push_back({rng.placeOn(facets.cornersOf(facet)), facets.normalOf(facet)});
        std::swap(samples.back(), samples[rng.below(samples.size())]);
    }
    return samples;
}

} // namespace partscope
