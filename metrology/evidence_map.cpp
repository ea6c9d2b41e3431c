#include "metrology/evidence_map.h"

#include "compare/deviation/coverage.h"
#include "geometry/query/near_points.h"

#include <algorithm>

namespace partscope {

std::vector<ScalarField> deviationMapsOf(const Evidence& evidence, const Nominal& nominal, const Progress& progress) {
    std::vector<glm::dvec3> places(evidence.spots.size());
    std::ranges::transform(evidence.spots, places.begin(), &Evidence::Spot::place);
    const NearPoints near(places, progress.silent());
    const auto valueAt = [&](const NominalPoint& place) -> std::optional<double> {
        if (!evidence.triangles.empty() && !std::ranges::binary_search(evidence.triangles, place.on)) {
            return std::nullopt;
        }
        for (const std::uint32_t index : near.nearest(place.point, 8)) {
            const Evidence::Spot& spot = evidence.spots[index];
            if (glm::distance(spot.place, place.point) <= evidence.reach &&
                glm::dot(glm::dvec3(spot.normal), place.normal) > 0.3) {
                return spot.deviation;
            }
        }
        return std::nullopt;
    };
    return mapsOf(nominal, valueAt, progress);
}

} // namespace partscope
