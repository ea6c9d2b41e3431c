#pragma once

#include "geometry/query/facets.h"

namespace partscope {

struct SurfaceSample {
    glm::dvec3 point{0};
    glm::dvec3 normal{0};
    std::uint32_t triangle = 0;
};

/// Places spread evenly by area, and shuffled: any first part is an even sample too. None if there is no area.
std::vector<SurfaceSample> sampleSurface(std::size_t triangles, const std::function<Corners(std::uint32_t)>& cornersOf,
                                         std::size_t count, std::uint64_t seed = 1);
std::vector<SurfaceSample> sampleSurface(const Facets& facets, std::size_t count, std::uint64_t seed = 1);

} // namespace partscope
