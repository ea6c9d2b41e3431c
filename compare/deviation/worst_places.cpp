#include "compare/deviation/worst_places.h"

#include "geometry/parallel.h"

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
    const double perCell = 3.5 / separationOn(nominal);
    const glm::dvec3 centre = nominal.bounds().centre();

    const auto keepWorse = [](WorstPlace& worst, const WorstPlace& other) {
        worst = std::abs(other.distance) > std::abs(worst.distance) ? other : worst;
    };
    constexpr std::size_t blocks = 4;
    const std::size_t block = scan.size() / blocks + 1;
    std::array<std::unordered_map<int, WorstPlace>, blocks> worstOfCell;
    forEachBlock(scan.size(), block, progress, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            if (const double distance = deviation.distances[i]; deviation.counted[i] && distance != 0) {
                const glm::dvec3 point = scan.pointAt(i);
                const glm::ivec3 cell(glm::clamp((point - centre) * perCell, -500.0, 500.0) + 500.0);
                keepWorse(
                    worstOfCell[begin / block][cell.x << 21 | cell.y << 11 | cell.z << 1 | (distance > 0 ? 1 : 0)],
                    {i, point, distance});
            }
        }
    });
    for (const auto& later : std::span(worstOfCell).subspan(1)) {
        for (const auto& [cell, worst] : later) {
            keepWorse(worstOfCell[0][cell], worst);
        }
    }
    std::vector<WorstPlace> candidates(worstOfCell[0].size());
    std::ranges::transform(worstOfCell[0], candidates.begin(), [](const auto& entry) { return entry.second; });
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
