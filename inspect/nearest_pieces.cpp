#include "inspect/nearest_pieces.h"

#include "geometry/ray_cast.h"
#include "inspect/world_triangles.h"

#include <algorithm>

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

/// A complete binary tree of boxes: the root is 1, and the children of n are 2n and 2n + 1.
class PieceTree {
public:
    PieceTree(std::span<const Corners> pieces, const Progress& progress) : pieces_(pieces), order_(pieces.size()) {
        for (std::uint32_t i = 0; i < pieces.size(); ++i) {
            order_[i] = {pieces[i][0] + pieces[i][1] + pieces[i][2] - 3.0 * pieces[0][0], i};
        }
        runs_ = splitAtMedians(order_, 4, progress);
        boxes_.resize(2 * runs_.runs);
        for (std::size_t node = boxes_.size() - 1; node > 0; --node) {
            for (const Located& item : isLeaf(node) ? itemsOf(node) : std::span<const Located>()) {
                std::ranges::for_each(pieceOf(item), [&](const glm::dvec3& corner) { boxes_[node].add(corner); });
            }
            boxes_[node / 2].add(boxes_[node]);
        }
    }

    [[nodiscard]] bool isLeaf(std::size_t node) const { return node >= runs_.runs; }
    [[nodiscard]] const Box& boxOf(std::size_t node) const { return boxes_[node]; }
    [[nodiscard]] std::span<const Located> itemsOf(std::size_t leaf) const {
        return runs_.of(order_, leaf - runs_.runs);
    }
    [[nodiscard]] const Corners& pieceOf(const Located& item) const { return pieces_[item.number]; }

private:
    std::span<const Corners> pieces_;
    std::vector<Located> order_;
    Runs runs_;
    std::vector<Box> boxes_;
};

struct PairSearch {
    /// Halves the larger box, nearer half first, and gives up on halves that cannot beat the least so far.
    void lower(std::size_t first, std::size_t second) {
        progress.throwIfCancelled();
        if (a.isLeaf(first) && b.isLeaf(second)) {
            for (const Located& one : a.itemsOf(first)) {
                for (const Located& other : b.itemsOf(second)) {
                    least =
                        std::ranges::min({least, nearestOrCrossing(a.pieceOf(one), b.pieceOf(other))}, {}, lengthOf);
                }
            }
            return;
        }
        const bool halveFirst =
            b.isLeaf(second) || (!a.isLeaf(first) && a.boxOf(first).diagonal() > b.boxOf(second).diagonal());
        std::array<std::tuple<double, std::size_t, std::size_t>, 2> halves;
        for (const std::size_t half : {0, 1}) {
            const std::size_t one = halveFirst ? 2 * first + half : first;
            const std::size_t other = halveFirst ? second : 2 * second + half;
            halves[half] = {gapBetweenBoxes(a.boxOf(one), b.boxOf(other)), one, other};
        }
        std::ranges::sort(halves);
        for (const auto& [gap, one, other] : halves) {
            if (gap < lengthOf(least)) {
                lower(one, other);
            }
        }
    }

    PieceTree a;
    PieceTree b;
    Progress progress;
    Ends least;
};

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
    PairSearch search{{a, progress.silent()}, {b, progress.silent()}, progress, {a[0][0], b[0][0]}};
    search.lower(1, 1);
    return search.least;
}

} // namespace partscope
