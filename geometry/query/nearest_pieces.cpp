#include "geometry/query/nearest_pieces.h"

#include "geometry/query/ray_cast.h"

#include <algorithm>
#include <cmath>

namespace partscope {
namespace {

/// One point, if a side of one passes through the other.
Ends nearestOrCrossing(const Corners& a, const Corners& b) {
    Ends least = nearestPointsOf(a, b);
    for (const auto& [sides, other] : {std::pair(&a, &b), std::pair(&b, &a)}) {
        for (std::size_t i = 0; i < 3; ++i) {
            const Ray side{(*sides)[i], (*sides)[(i + 1) % 3] - (*sides)[i], 0, 1};
            // Along a side that lies in the other's plane, the crossing is all rounding.
            if (const auto t = intersect(side, *other)) {
                const Ends crossing{closestOnTriangle(a, side.at(*t)), closestOnTriangle(b, side.at(*t))};
                least = std::ranges::min(least, crossing, {}, lengthOf);
            }
        }
    }
    return least;
}

} // namespace

Ends nearestPointsOf(const Corners& a, const Corners& b) {
    Ends best{a[0], b[0]};
    double least = INFINITY;
    const auto consider = [&](const glm::dvec3& onA, const glm::dvec3& onB) {
        if (const double square = glm::dot(onA - onB, onA - onB); square < least) {
            least = square;
            best = {onA, onB};
        }
    };
    for (std::size_t i = 0; i < 3; ++i) {
        consider(a[i], closestOnTriangle(b, a[i]));
        consider(closestOnTriangle(a, b[i]), b[i]);
        const glm::dvec3 u = a[(i + 1) % 3] - a[i];
        for (std::size_t k = 0; k < 3; ++k) {
            const glm::dvec3 v = b[(k + 1) % 3] - b[k];
            const glm::dvec3 across = glm::cross(u, v);
            if (const double t = glm::dot(glm::cross(b[k] - a[i], v), across) / glm::dot(across, across);
                t > 0 && t < 1) {
                consider(a[i] + t * u, closestOnSegment(b[k], b[k] + v, a[i] + t * u));
            }
        }
    }
    return best;
}

Ends nearestBetween(std::span<const Corners> a, std::span<const Corners> b, const Progress& progress) {
    const auto bvhOf = [&](std::span<const Corners> pieces) {
        return Bvh(
            pieces.size(), [&](std::uint32_t piece) { return boxAround(pieces[piece]); }, progress.silent());
    };
    Ends least{a[0][0], b[0][0]};
    double reach = INFINITY;
    bvhOf(a).pairsWith(bvhOf(b), reach, [&](std::uint32_t one, std::uint32_t other) {
        progress.throwIfCancelled();
        if (boxAround(a[one]).gapTo(boxAround(b[other])) <= reach) {
            least = std::ranges::min(least, nearestOrCrossing(a[one], b[other]), {}, lengthOf);
            // Parallel faces have countless pairs that are just as near.
            reach = std::nextafter(lengthOf(least), -1.0);
        }
    });
    return least;
}

} // namespace partscope
