#include "geometry/boolean/skin.h"

#include "geometry/boolean/stitching.h"
#include "geometry/extent.h"
#include "geometry/parallel.h"
#include "geometry/query/bvh.h"
#include "geometry/query/ray_cast.h"
#include "geometry/shells.h"
#include "geometry/vectors.h"

#include <algorithm>

namespace partscope {

// Triangles are cut where other shells pass through them. A piece stays if there is material on just one of its sides,
// which the winding number tells (Zhou and others, "Mesh Arrangements for Solid Geometry", 2016).

namespace {

/// What is taken away outweighs any number of shells.
constexpr int takenAway = -(1 << 16);

class Skinner {
public:
    Skinner(const Mesh& mesh, std::size_t firstTakenAway, const Progress& progress)
        : mesh_(mesh), topology_(mesh, progress.step(0, 0.1)), index_(mesh, progress.step(0.1, 0.2), 4),
          tolerance_(roundingOf(mesh) / 2), progress_(progress) {
        const Shells shells = shellsOf(mesh, topology_, progress.silent());
        DisjointSets pieces(mesh.triangles.size());
        forEachNeighbour([&](std::uint32_t a, std::uint32_t b) { pieces.join(a, b); });
        std::vector<Box> boxes(mesh.triangles.size());
        for (std::uint32_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
            const Triangle joints = topology_.jointsOf(triangle);
            const bool isTakenAway = triangle >= firstTakenAway;
            const auto isInsideOut = [&](const Shell& shell) {
                return isTakenAway ? shell.volume < 0 : shell.insideOut;
            };
            weights_.push_back(
                isCollapsed(joints) ? 0 : (isTakenAway ? takenAway : 1) * (isInsideOut(shells.at(joints[0])) ? -1 : 1));
            pieces_.push_back(pieces.find(triangle));
            boxes[pieces_.back()].add(boxAround(cornersOf(triangle)));
        }
        pieceIndex_ = Bvh(boxes.size(), [&](std::uint32_t piece) { return boxes[piece]; });
    }

    std::optional<Mesh> skin() {
        const std::size_t count = mesh_.triangles.size();
        constexpr std::size_t blockSize = 1024;
        std::vector<std::vector<Patch>> blocks(count / blockSize + 1);
        std::vector<std::uint8_t> isCut(count);
        forEachBlock(count, blockSize, progress_.step(0.2, 0.8), [&](std::size_t begin, std::size_t end) {
            for (auto triangle = static_cast<std::uint32_t>(begin); triangle < end; ++triangle) {
                std::vector<Trace> traces = tracesOn(triangle);
                isCut[triangle] = !traces.empty();
                for (const Cell& cell : isCut[triangle] ? cellsOf(cornersOf(triangle), std::move(traces), tolerance_)
                                                        : std::vector<Cell>()) {
                    keep({cell, triangle}, facingOf(cell, triangle), blocks[begin / blockSize]);
                }
            }
        });
        // Between the cuts, one triangle answers for all that hang together with it.
        DisjointSets stretches(count);
        std::vector<bool> isBesideCut(mesh_.positions.size());
        std::vector<std::uint32_t> largest(count, Topology::none);
        forEachNeighbour([&](std::uint32_t a, std::uint32_t b) {
            if (!isCut[a] && !isCut[b]) {
                stretches.join(a, b);
            }
        });
        for (std::uint32_t triangle = 0; triangle < count; ++triangle) {
            std::uint32_t& own = largest[stretches.find(triangle)];
            own = own == Topology::none || areaOf(cornersOf(triangle)) > areaOf(cornersOf(own)) ? triangle : own;
            for (const std::uint32_t joint : topology_.jointsOf(triangle)) {
                isBesideCut[joint] = isBesideCut[joint] || isCut[triangle];
            }
        }
        std::vector<int> facings(count);
        std::vector<std::uint32_t> whole;
        for (std::uint32_t triangle = 0; triangle < count; ++triangle) {
            if (isCut[triangle] || weights_[triangle] == 0) {
                continue;
            }
            const std::uint32_t first = stretches.find(triangle);
            if (first == triangle) {
                progress_.throwIfCancelled();
                facings[first] = facingOf(cellOf(largest[first]), largest[first]);
            }
            if (facings[first] > 0 && std::ranges::none_of(topology_.jointsOf(triangle),
                                                           [&](std::uint32_t joint) { return isBesideCut[joint]; })) {
                whole.push_back(triangle);
            } else {
                keep({cellOf(triangle), triangle}, facings[first], blocks.back());
            }
        }
        return overlaps_
                   ? std::optional(stitched(mesh_, whole, concatenated(blocks), 4 * tolerance_, progress_.step(0.8, 1)))
                   : std::nullopt;
    }

private:
    [[nodiscard]] Corners cornersOf(std::uint32_t triangle) const {
        return mesh_.cornersOf(topology_.jointsOf(triangle));
    }

    [[nodiscard]] Cell cellOf(std::uint32_t triangle) const {
        const Corners corners = cornersOf(triangle);
        return {corners.begin(), corners.end()};
    }

    template <typename Visit>
    void forEachNeighbour(const Visit& visit) const {
        for (std::uint32_t triangle = 0; triangle < mesh_.triangles.size(); ++triangle) {
            for (int side = 0; side < 3; ++side) {
                if (const std::uint32_t other = topology_.across(triangle, side); other < triangle) {
                    visit(triangle, other);
                }
            }
        }
    }

    [[nodiscard]] std::vector<Trace> tracesOn(std::uint32_t triangle) const {
        const Corners corners = cornersOf(triangle);
        const Box tight = boxAround(corners);
        const Box box{tight.min - 2 * tolerance_, tight.max + 2 * tolerance_};
        bool isNearAnother = false;
        pieceIndex_.touching(box, [&](std::size_t leaf) {
            for (const std::uint32_t piece : pieceIndex_.leaf(leaf)) {
                isNearAnother |= piece != pieces_[triangle];
            }
        });
        std::vector<Trace> traces;
        if (isNearAnother && weights_[triangle] != 0) {
            index_.touching(box, [&](std::size_t leaf) {
                for (const std::uint32_t other : index_.leaf(leaf)) {
                    if (const auto trace = pieces_[other] == pieces_[triangle]
                                               ? std::nullopt
                                               : traceOn(corners, cornersOf(other), tolerance_)) {
                        traces.push_back(*trace);
                    }
                }
            });
        }
        return traces;
    }

    /// 1 if the cell is skin as it is wound, -1 if it must be turned, and 0 if it is none.
    int facingOf(const Cell& cell, std::uint32_t triangle) {
        // Uneven shares keep the point off the edges of regular shapes.
        glm::dvec4 sum(0);
        for (const glm::dvec3& corner : cell) {
            sum += (1 + 0.1373 * sum.w) * glm::dvec4(corner, 1);
        }
        const glm::dvec3 step = 1.5 * tolerance_ * directionOf(crossOfSides(cornersOf(triangle)));
        if (step == glm::dvec3(0)) {
            return 0;
        }
        const Ray away{glm::dvec3(sum) / sum.w + step, glm::dot(step, oddDirection) > 0 ? oddDirection : -oddDirection};
        int inFront = 0;
        index_.along(away, 0,
                     [&](std::uint32_t other) { inFront += weights_[other] * exitsThrough(away, cornersOf(other)); });
        const Ray through{away.origin, -step, 0, 2};
        int behind = inFront;
        bool isFirst = true;
        index_.along(through, 0, [&](std::uint32_t other) {
            const int exits = weights_[other] * exitsThrough(through, cornersOf(other));
            behind -= exits;
            isFirst &= exits == 0 || pieces_[other] >= pieces_[triangle];
        });
        if (std::min(inFront, behind) < 0 || inFront + behind > 1) {
            overlaps_ = true;
        }
        // Of faces that lie on one another, that of the first shell stays.
        return isFirst ? (behind > 0) - (inFront > 0) : 0;
    }

    static void keep(Patch patch, int facing, std::vector<Patch>& patches) {
        if (facing < 0) {
            std::ranges::reverse(patch.corners);
        }
        if (facing != 0) {
            patches.push_back(std::move(patch));
        }
    }

    const Mesh& mesh_;
    Topology topology_;
    Bvh index_;
    double tolerance_;
    const Progress& progress_;
    /// For each triangle: what entering it adds to the winding number, and the first of those that it is joined to by
    /// edges that just two share.
    std::vector<int> weights_;
    std::vector<std::uint32_t> pieces_;
    Bvh pieceIndex_;
    std::atomic<bool> overlaps_ = false;
};

} // namespace

std::optional<Mesh> skinOf(const Mesh& mesh, std::size_t firstTakenAway, const Progress& progress) {
    return Skinner(mesh, firstTakenAway, progress).skin();
}

} // namespace partscope
