#include "io/read/closed_solids.h"

#include "geometry/disjoint_sets.h"
#include "geometry/parallel.h"

#include <tbb/parallel_sort.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace partscope {
namespace {

/// The finaliser of SplitMix64.
std::uint64_t mixed(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
    return value ^ (value >> 31);
}

/// Equal for vertices at one position, since many programs write each group's vertices anew.
std::vector<std::uint64_t> positionKeys(std::span<const glm::dvec3> positions) {
    std::vector<std::uint64_t> keys(positions.size());
    std::ranges::transform(positions, keys.begin(), [](const glm::dvec3& position) {
        std::uint64_t key = 1;
        for (int axis = 0; axis < 3; ++axis) {
            // CAD programs write one coordinate as both 0 and 1e-16.
            key = mixed(key + std::bit_cast<std::uint64_t>(std::abs(position[axis]) < 1e-12 ? 0 : position[axis]));
        }
        return key;
    });
    return keys;
}

template <typename Visit>
void forEachTriangle(const Piece& piece, const Visit& visit) {
    for (const std::span<const Triangle> stretch : piece) {
        std::ranges::for_each(stretch, visit);
    }
}

/// A hash of the edges that are used an odd number of times: zero for a closed surface, and that of a union is the
/// exclusive or of its pieces'.
std::uint64_t boundaryHash(const Piece& piece, std::span<const std::uint64_t> keys) {
    std::uint64_t hash = 0;
    forEachTriangle(piece, [&](const Triangle& triangle) {
        for (int corner = 0; corner < 3; ++corner) {
            const std::uint64_t from = keys[triangle[corner]];
            const std::uint64_t to = keys[triangle[(corner + 1) % 3]];
            hash ^= from == to ? 0 : mixed(from + to);
        }
    });
    return hash;
}

/// Joins the open pieces that touch.
DisjointSets touchingSets(std::span<const Piece> pieces, std::span<const std::uint64_t> boundaries,
                          std::span<const std::uint64_t> keys) {
    std::vector<std::pair<std::uint64_t, std::uint32_t>> uses;
    std::vector<std::uint32_t> lastUser(keys.size(), UINT32_MAX);
    for (std::uint32_t piece = 0; piece < pieces.size(); ++piece) {
        if (boundaries[piece] != 0) {
            forEachTriangle(pieces[piece], [&](const Triangle& triangle) {
                for (const std::uint32_t vertex : triangle) {
                    if (std::exchange(lastUser[vertex], piece) != piece) {
                        uses.emplace_back(keys[vertex], piece);
                    }
                }
            });
        }
    }
    tbb::parallel_sort(uses);
    DisjointSets sets(pieces.size());
    for (std::size_t use = 1; use < uses.size(); ++use) {
        if (uses[use].first == uses[use - 1].first) {
            sets.join(uses[use].second, uses[use - 1].second);
        }
    }
    return sets;
}

} // namespace

std::vector<std::uint32_t> ownersOfPieces(std::span<const glm::dvec3> positions, std::span<const Piece> pieces,
                                          const Progress& progress) {
    const std::vector<std::uint64_t> keys = positionKeys(positions);
    std::vector<std::uint64_t> boundaries(pieces.size());
    forEachBlock(pieces.size(), 1, progress,
                 [&](std::size_t piece, std::size_t) { boundaries[piece] = boundaryHash(pieces[piece], keys); });
    DisjointSets sets = touchingSets(pieces, boundaries, keys);
    std::vector<std::uint64_t> jointBoundaries(pieces.size());
    for (std::uint32_t piece = 0; piece < pieces.size(); ++piece) {
        jointBoundaries[sets.find(piece)] ^= boundaries[piece];
    }
    std::vector<std::uint32_t> owners(pieces.size());
    for (std::uint32_t piece = 0; piece < pieces.size(); ++piece) {
        owners[piece] = jointBoundaries[sets.find(piece)] == 0 ? sets.find(piece) : piece;
    }
    return owners;
}

} // namespace partscope
