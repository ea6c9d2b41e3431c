#include "compare/deviation/worst_places.h"

#include <algorithm>
#include <map>

namespace partscope {

std::vector<WorstPlace> worstPlacesOf(const Nominal& nominal, std::span<const WorstPlace> places, std::size_t count) {
    // Labels that are nearer than this would cover each other.
    const double separation = nominal.bounds().diagonal() / 20;
    // The worst points of two cells that touch are then always within the separation, so a slope has no peak.
    const double perCell = 3.5 / separation;
    std::map<int, WorstPlace> worstOfCell;
    for (const WorstPlace& place : places) {
        if (place.distance != 0) {
            const glm::ivec3 cell(glm::clamp((place.point - nominal.bounds().centre()) * perCell, -500.0, 500.0) +
                                  500.0);
            WorstPlace& worst = worstOfCell[cell.x << 21 | cell.y << 11 | cell.z << 1 | (place.distance > 0 ? 1 : 0)];
            worst = std::abs(place.distance) > std::abs(worst.distance) ? place : worst;
        }
    }
    std::vector<WorstPlace> candidates(worstOfCell.size());
    std::ranges::transform(worstOfCell, candidates.begin(), [](const auto& entry) { return entry.second; });
    std::ranges::stable_sort(candidates, {}, [](const WorstPlace& place) { return -std::abs(place.distance); });
    std::vector<WorstPlace> peaks;
    for (auto place = candidates.begin(); place != candidates.end() && peaks.size() < count; ++place) {
        // Backwards: a neighbour on the same slope is not much worse.
        if (std::none_of(std::reverse_iterator(place), candidates.rend(), [&](const WorstPlace& worse) {
                return worse.distance * place->distance > 0 && glm::distance(worse.point, place->point) <= separation;
            })) {
            peaks.push_back(*place);
        }
    }
    return peaks;
}

} // namespace partscope
