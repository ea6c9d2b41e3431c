#include "geometry/query/surface_sample.h"

#include "geometry/parallel.h"
#include "geometry/sampling.h"

#include <algorithm>
#include <numeric>

namespace partscope {

std::vector<SurfaceSample> sampleSurface(std::size_t triangles, const std::function<Corners(std::uint32_t)>& cornersOf,
                                         std::size_t count, std::uint64_t seed) {
    std::vector<double> areaUpTo(triangles);
    forEachBlock(triangles, 1 << 16, {}, [&](std::size_t begin, std::size_t end) {
        for (auto triangle = static_cast<std::uint32_t>(begin); triangle < end; ++triangle) {
            areaUpTo[triangle] = areaOf(cornersOf(triangle));
        }
    });
    std::partial_sum(areaUpTo.begin(), areaUpTo.end(), areaUpTo.begin());
    const double area = triangles > 0 ? areaUpTo.back() : 0;
    Rng rng(seed);
    std::vector<SurfaceSample> samples;
    for (std::size_t i = 0; i < count && std::isnormal(area); ++i) {
        const double share = (static_cast<double>(i) + rng.fraction()) / static_cast<double>(count);
        const auto found = std::ranges::upper_bound(areaUpTo, std::min(share, 1 - 1e-15) * area);
        const auto triangle = static_cast<std::uint32_t>(found - areaUpTo.begin());
        const Corners corners = cornersOf(triangle);
        samples.push_back({rng.placeOn(corners), glm::normalize(crossOfSides(corners)), triangle});
        std::swap(samples.back(), samples[rng.below(samples.size())]);
    }
    return samples;
}

std::vector<SurfaceSample> sampleSurface(const Facets& facets, std::size_t count, std::uint64_t seed) {
    return sampleSurface(
        facets.triangles().size(), [&](std::uint32_t facet) { return facets.cornersOf(facet); }, count, seed);
}

} // namespace partscope
