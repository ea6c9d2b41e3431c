#include "compare/surface_sample.h"

#include <glm/gtx/norm.hpp>

namespace partscope {

std::vector<SurfaceSample> sampleSurface(const Facets& facets, std::size_t count, std::uint64_t seed) {
    std::vector<double> areaUpTo(facets.triangles().size());
    double area = 0;
    for (std::uint32_t facet = 0; facet < areaUpTo.size(); ++facet) {
        const auto [a, b, c] = facets.cornersOf(facet);
        areaUpTo[facet] = area += glm::length(glm::cross(b - a, c - a));
    }
    Dice dice(seed);
    std::vector<SurfaceSample> samples;
    for (std::size_t i = 0; i < count && area > 0; ++i) {
        const double share = (static_cast<double>(i) + dice.fraction()) / static_cast<double>(count);
        const auto found = std::ranges::upper_bound(areaUpTo, std::min(share, 1 - 1e-15) * area);
        const auto facet = static_cast<std::uint32_t>(found - areaUpTo.begin());
        const auto [a, b, c] = facets.cornersOf(facet);
        const double outward = std::sqrt(dice.fraction());
        samples.push_back({glm::mix(a, glm::mix(b, c, dice.fraction()), outward), facets.normalOf(facet)});
        std::swap(samples.back(), samples[dice.below(samples.size())]);
    }
    return samples;
}

Bulk bulkOf(PointSpan points) {
    if (points.empty()) {
        return {};
    }
    std::vector<glm::dvec3> sorted(points.begin(), points.end());
    const PointSpan near = PointSpan(sorted).first(sorted.size() - sorted.size() / 5);
    Bulk bulk{meanOf(points)};
    for (int round = 0; round < 3; ++round) {
        std::ranges::nth_element(sorted, sorted.begin() + std::ssize(near) - 1, {},
                                 [&](const glm::dvec3& point) { return glm::distance2(point, bulk.centre); });
        bulk.centre = meanOf(near);
    }
    for (const glm::dvec3& point : near) {
        bulk.radius += glm::distance2(point, bulk.centre) / static_cast<double>(near.size());
    }
    bulk.radius = std::sqrt(bulk.radius);
    return bulk;
}

} // namespace partscope
