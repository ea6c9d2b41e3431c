#include "compare/deviation/worst_places.h"

#include <algorithm>
#include <unordered_map>

namespace partscope {
namespace {

double separationOn(const Nominal& nominal) {
    // Labels that are nearer than this would cover each other.
    constexpr double share = 1.0 / 20;
    return share * nominal.bounds().diagonal();
}

} // namespace

std::vector<WorstPlace> worstPlacesOf(const Nominal& nominal, const Scan& scan, const Deviation& deviation,
                                      std::size_t count, const Progress& progress) {
    // The worst points of two cells that touch are then always within the separation, so a slope has no peak.
    const double cellSize = separationOn(nominal) / 3.5;
    const glm::dvec3 centre = nominal.bounds().centre();
    std::unordered_map<std::uint64_t, WorstPlace> worstOfCell;
    for (std::size_t i = 0; i < scan.size(); ++i) {
        if (i % (1 << 16) == 0) {
            progress.report(static_cast<double>(i) / static_cast<double>(scan.size()));
        }
        const double distance = deviation.distances[i];
        if (!deviation.counted[i] || distance == 0) {
            continue;
        }
        const glm::dvec3 point = scan.pointAt(i);
        const glm::vec<3, std::uint64_t> cell(glm::clamp((point - centre) / cellSize, -500.0, 500.0) + 500.0);
        WorstPlace& worst = worstOfCell[cell.x << 21 | cell.y << 11 | cell.z << 1 | (distance > 0 ? 1 : 0)];
        if (std::abs(distance) > std::abs(worst.distance)) {
            worst = {i, point, distance};
        }
    }
    std::vector<WorstPlace> candidates;
    candidates.reserve(worstOfCell.size());
    for (const auto& [cell, worst] : worstOfCell) {
        candidates.push_back(worst);
    }
    return worstPlacesAmong(std::move(candidates), nominal, count, progress);
}

std::vector<WorstPlace> worstPlacesAmong(std::vector<WorstPlace> candidates, const Nominal& nominal, std::size_t count,
                                         const Progress& progress) {
    const double separation = separationOn(nominal);
    std::ranges::sort(candidates, {},
                      [](const WorstPlace& place) { return std::pair(-std::abs(place.distance), place.index); });

    std::vector<WorstPlace> places;
    for (auto place = candidates.begin(); place != candidates.end() && places.size() < count; ++place) {
        progress.throwIfCancelled();
        // Backwards: a neighbour on the same slope is not much worse.
        if (std::none_of(std::reverse_iterator(place), candidates.rend(), [&](const WorstPlace& worse) {
                return worse.distance * place->distance > 0 && glm::distance(worse.point, place->point) <= separation;
            })) {
            places.push_back(*place);
        }
    }
    return places;
}

} // namespace partscope
