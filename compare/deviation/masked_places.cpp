#include "compare/deviation/masked_places.h"

#include "geometry/disjoint_sets.h"
#include "geometry/parallel.h"
#include "geometry/query/facets.h"
#include "geometry/query/near_points.h"
#include "geometry/sampling.h"

namespace partscope {
namespace {

/// Of 18°: a point that is seen further from a facet's normal stands beside an edge.
constexpr double overFaceCosine = 0.95;

/// For each point, the size of the cluster that it hangs together in; none if that is a stray or two.
std::vector<std::optional<double>> clusterSizesOf(std::span<const glm::dvec3> points, double gap,
                                                  const Progress& progress) {
    const NearPoints near(points, progress);
    DisjointSets clusters(points.size());
    for (std::uint32_t i = 0; i < points.size(); ++i) {
        progress.throwIfCancelled();
        for (const std::uint32_t other : near.nearest(points[i], 12)) {
            if (glm::distance(points[i], points[other]) <= gap) {
                clusters.join(i, other);
            }
        }
    }
    std::vector<std::pair<Box, std::size_t>> extents(points.size());
    for (std::uint32_t i = 0; i < points.size(); ++i) {
        extents[clusters.find(i)].first.add(points[i]);
        ++extents[clusters.find(i)].second;
    }
    std::vector<std::optional<double>> sizes;
    for (std::uint32_t i = 0; i < points.size(); ++i) {
        const auto& [bounds, count] = extents[clusters.find(i)];
        sizes.push_back(count > 2 ? std::optional(bounds.diagonal()) : std::nullopt);
    }
    return sizes;
}

std::vector<NominalTriangle> feetOfDropped(const LocalDeviation& local, const Scan& scan, const Deviation& deviation,
                                           bool all, const Progress& progress) {
    std::vector<glm::dvec3> dropped = deviation.tooFar > 0 ? pointsTooFar(scan, deviation) : std::vector<glm::dvec3>();
    std::erase_if(dropped, [&](const glm::dvec3& point) { return deviation.table && deviation.table->holds(point); });
    dropped = evenSampleOf(dropped, 200'000);
    const auto sizes = clusterSizesOf(dropped, local.reach(), progress);
    // A fixture reaches away from the part. What is smaller than this, and as near, may be a pip or a pit.
    const double largestPip = local.nominal().bounds().diagonal() / 10;
    const Facets& facets = local.nominal().facets();
    std::vector<std::optional<NominalTriangle>> feet(dropped.size());
    forEachBlock(dropped.size(), 1 << 10, progress, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            // Most of a fixture is nearest to an edge, and stands over no face.
            const auto rough = *facets.footOf(dropped[i]);
            const bool overFace = glm::dot(rough.normal, facets.normalOf(rough.facet)) > overFaceCosine;
            const bool isPip = sizes[i] && std::max(*sizes[i], std::abs(rough.distance)) < largestPip;
            if (all || (overFace && (isPip || (sizes[i] && !local.at(rough.point, rough.normal))))) {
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
    return masked;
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
