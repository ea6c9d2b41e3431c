#include "io/read/obj/obj_parts.h"

#include "geometry/disjoint_sets.h"
#include "geometry/parallel.h"
#include "io/limits.h"
#include "io/read/messages.h"
#include "io/read/parse/large_vector.h"

#include <tbb/parallel_sort.h>

#include <bit>
#include <map>

namespace partscope {
namespace {

using Runs = std::vector<const ObjFile::Run*>;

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
void forEachTriangle(const ObjFile& obj, const Runs& runs, const Visit& visit) {
    for (const ObjFile::Run* run : runs) {
        std::for_each(&obj.faces.triangles[run->begin], &obj.faces.triangles[run->end - 1] + 1, visit);
    }
}

/// A hash of the edges that are used an odd number of times: zero for a closed surface, and that of a union is the
/// exclusive or of its pieces'.
std::uint64_t boundaryHash(const ObjFile& obj, const Runs& runs, std::span<const std::uint64_t> keys) {
    std::uint64_t hash = 0;
    forEachTriangle(obj, runs, [&](const Triangle& triangle) {
        for (int corner = 0; corner < 3; ++corner) {
            const std::uint64_t from = keys[triangle[corner]];
            const std::uint64_t to = keys[triangle[(corner + 1) % 3]];
            hash ^= from == to ? 0 : mixed(from + to);
        }
    });
    return hash;
}

std::vector<Runs> piecesOf(const ObjFile& obj) {
    std::vector<Runs> pieces;
    std::map<std::pair<std::size_t, QString>, std::size_t> numbers;
    for (const ObjFile::Run& run : obj.runs) {
        const auto [entry, fresh] = numbers.try_emplace({run.objectNumber, run.group}, pieces.size());
        if (fresh) {
            pieces.emplace_back();
        }
        pieces[entry->second].push_back(&run);
    }
    if (pieces.size() > limits::nodes) {
        throw Read::tooManyParts();
    }
    return pieces;
}

/// Joins the open pieces that touch.
DisjointSets touchingSets(const ObjFile& obj, std::span<const Runs> pieces, std::span<const std::uint64_t> boundaries,
                          std::span<const std::uint64_t> keys) {
    std::vector<std::pair<std::uint64_t, std::uint32_t>> uses;
    std::vector<std::uint32_t> lastUser(keys.size(), noUv);
    for (std::uint32_t piece = 0; piece < pieces.size(); ++piece) {
        if (boundaries[piece] != 0) {
            forEachTriangle(obj, pieces[piece], [&](const Triangle& triangle) {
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

void joinSolids(const ObjFile& obj, std::vector<Runs>& pieces, const Progress& progress) {
    const std::vector<std::uint64_t> keys = positionKeys(obj.positions);
    std::vector<std::uint64_t> boundaries(pieces.size());
    forEachBlock(pieces.size(), 1, progress,
                 [&](std::size_t piece, std::size_t) { boundaries[piece] = boundaryHash(obj, pieces[piece], keys); });
    DisjointSets sets = touchingSets(obj, pieces, boundaries, keys);
    std::vector<std::uint64_t> jointBoundaries(pieces.size());
    for (std::uint32_t piece = 0; piece < pieces.size(); ++piece) {
        jointBoundaries[sets.find(piece)] ^= boundaries[piece];
    }
    for (std::uint32_t piece = 0; piece < pieces.size(); ++piece) {
        if (sets.find(piece) != piece && jointBoundaries[sets.find(piece)] == 0) {
            append(pieces[sets.find(piece)], std::exchange(pieces[piece], {}));
        }
    }
    std::erase(pieces, Runs());
}

} // namespace

std::vector<ObjPart> partsOf(const ObjFile& obj, const Progress& progress) {
    std::vector<Runs> pieces = piecesOf(obj);
    if (pieces.size() > 1) {
        joinSolids(obj, pieces, progress);
    }
    std::map<std::size_t, std::size_t> partsOfObject;
    for (const Runs& runs : pieces) {
        ++partsOfObject[runs.front()->objectNumber];
    }
    std::vector<ObjPart> parts;
    for (Runs& runs : pieces) {
        const ObjFile::Run& run = *runs.front();
        const bool wholeObject = !run.object.isEmpty() && partsOfObject[run.objectNumber] == 1;
        // One face's name is no name for the only solid.
        const bool joined = pieces.size() == 1 && runs.back()->group != run.group;
        parts.push_back({wholeObject || joined || run.group.isEmpty() ? run.object : run.group, std::move(runs)});
    }
    return parts;
}

} // namespace partscope
