#include "compare/deviation/masked_places.h"

#include "geometry/parallel.h"
#include "geometry/query/facets.h"
#include "geometry/sampling.h"

namespace partscope {
namespace {

/// Of 18°: a point that is seen further from a facet's normal stands beside an edge.
constexpr double overFaceCosine = 0.95;

std::vector<NominalTriangle> feetOfDropped(const LocalDeviation& local, const Scan& scan, const Deviation& deviation,
                                           bool all, const Progress& progress) {
    std::vector<glm::dvec3> dropped = deviation.tooFar > 0 ? pointsTooFar(scan, deviation) : std::vector<glm::dvec3>();
    std::erase_if(dropped, [&](const glm::dvec3& point) { return deviation.table && deviation.table->holds(point); });
    dropped = evenSampleOf(dropped, 200'000);
    const Facets& facets = local.nominal().facets();
    std::vector<std::optional<NominalTriangle>> feet(dropped.size());
    forEachBlock(dropped.size(), 1 << 10, progress, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            // Most of a fixture is nearest to an edge, and stands over no face.
            const auto rough = *facets.footOf(dropped[i]);
            const bool overFace = glm::dot(rough.normal, facets.normalOf(rough.facet)) > overFaceCosine;
            if (all || (overFace && !local.at(rough.point, rough.normal))) {
                feet[i] = local.nominal().closestTo(dropped[i])->on;
            }
        }
    });
    std::vector<NominalTriangle> masked;
    for (const auto& foot : feet) {
        if (foot) {
            masked.push_back(*foot);
        }
    }
    // Any scan has a few points in mid-air.
    constexpr std::size_t mostStrays = 4;
    return masked.size() > mostStrays ? masked : std::vector<NominalTriangle>();
}

} // namespace

std::vector<NominalTriangle> maskedPlacesOf(const LocalDeviation& local, const Scan& scan, const Deviation& deviation,
                                            const Progress& progress) {
    return feetOfDropped(local, scan, deviation, false, progress);
}

std::vector<NominalTriangle> maskedPlacesOf(const LocalDeviation& local, const ActualSamples& samples,
                                            const Progress& progress) {
    return feetOfDropped(local, samples.scan, samples.deviation, samples.allOver, progress);
}

} // namespace partscope
