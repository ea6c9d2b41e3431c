#include "geometry/query/facet_pieces.h"

namespace partscope {

void gatherPieces(const Facets& facets, const Box& box,
                  const std::function<std::vector<Corners>*(const glm::dvec3&)>& listFor, const Progress& progress) {
    // Of the box's diagonal.
    constexpr double largest = 0.08;
    constexpr double smallest = 0.012;
    const Box around{box.min - 0.02 * box.diagonal(), box.max + 0.02 * box.diagonal()};
    std::vector<Corners> pending;
    facets.bvh().touching(around, [&](std::size_t leaf) {
        std::ranges::transform(facets.bvh().leaf(leaf), std::back_inserter(pending),
                               [&](std::uint32_t facet) { return facets.cornersOf(facet); });
    });
    while (!pending.empty() && box.diagonal() > 0) {
        progress.throwIfCancelled();
        Corners corners = pending.back();
        pending.pop_back();
        if (!around.meets(boxAround(corners))) {
            continue;
        }
        const double share = longestSideOf(corners) / box.diagonal();
        std::vector<Corners>* list = share < largest ? listFor(middleOf(corners)) : nullptr;
        if (share < smallest || (share < largest && std::ranges::all_of(corners, [&](const glm::dvec3& corner) {
                                     return listFor(glm::mix(corner, middleOf(corners), 0.05)) == list;
                                 }))) {
            if (list) {
                list->push_back(corners);
            }
            continue;
        }
        while (glm::distance(corners[0], corners[1]) < 0.999 * longestSideOf(corners)) {
            std::ranges::rotate(corners, corners.begin() + 1);
        }
        const glm::dvec3 half = (corners[0] + corners[1]) / 2.0;
        pending.insert(pending.end(), {{corners[0], half, corners[2]}, {half, corners[1], corners[2]}});
    }
}

} // namespace partscope
