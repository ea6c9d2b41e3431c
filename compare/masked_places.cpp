#include "compare/masked_places.h"

#include "compare/facets.h"
#include "geometry/parallel.h"
#include "inspect/near_points.h"

namespace partscope {

std::vector<NominalTriangle> maskedPlacesOf(const LocalDeviation& local, const Scan& scan, const Deviation& deviation,
                                            const Progress& progress) {
    const std::optional<Box>& crop = deviation.limits.crop;
    std::vector<glm::dvec3> dropped;
    for (std::size_t i = 0; i < scan.size() && dropped.size() < deviation.tooFar; ++i) {
        if (!deviation.counted[i] && !scan.isRepeat(i)) {
            if (const glm::dvec3 point = scan.pointAt(i); !crop || crop->contains({point, point})) {
                dropped.push_back(point);
            }
        }
    }
    dropped = evenSampleOf(dropped, 200'000);
    const Facets& facets = local.nominal().facets();
    std::vector<std::optional<NominalTriangle>> feet(dropped.size());
    forEachBlock(dropped.size(), 1 << 10, progress, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            // Most of a table is nearest to an edge, and stands over no face.
            const auto rough = *facets.footOf(dropped[i]);
            const bool overFace = glm::dot(rough.normal, facets.normalOf(rough.facet)) > 0.95;
            if (overFace && !local.at(rough.point, rough.normal)) {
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
    constexpr std::size_t mostStrays = 4;
    return masked.size() > mostStrays ? masked : std::vector<NominalTriangle>();
}

} // namespace partscope
