#include "geometry/weld.h"

#include "geometry/local_numbering.h"
#include "geometry/parallel.h"

namespace partscope {
namespace {

constexpr std::size_t weldedAtOnce = 1 << 14;

struct PositionHash {
    std::uint64_t operator()(const glm::vec3& position) const {
        // Adding zero turns -0 into +0, which compares equal to it.
        const auto bits = [](float value) { return std::uint64_t{std::bit_cast<std::uint32_t>(value + 0.0F)}; };
        const std::uint64_t mixed = bits(position.x) * 0xC2B2AE3D27D4EB4FULL +
                                    bits(position.y) * 0x165667B19E3779F9ULL + bits(position.z) * 0xD6E8FEB86659FD93ULL;
        return mixed ^ (mixed >> 32);
    }
};
using PositionNumbering = LocalNumbering<glm::vec3, PositionHash>;

template <typename Renumber>
void renumberCorners(Mesh& mesh, const Progress& progress, const Renumber& renumber) {
    forEachBlock(mesh.triangles.size(), weldedAtOnce, progress, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            for (std::uint32_t& vertex : mesh.triangles[i]) {
                vertex = renumber(vertex, begin / weldedAtOnce);
            }
        }
    });
}

/// Neighbours in a file are mostly neighbours in space, so blocks that fit the processor's cache remove most copies.
void weldWithinBlocks(Mesh& mesh, const Progress& progress) {
    std::vector<std::vector<glm::vec3>> blocks((mesh.triangles.size() + weldedAtOnce - 1) / weldedAtOnce);
    forEachBlock(mesh.triangles.size(), weldedAtOnce, progress, [&](std::size_t begin, std::size_t end) {
        PositionNumbering numbering(3 * (end - begin));
        for (std::size_t i = begin; i < end; ++i) {
            for (std::uint32_t& vertex : mesh.triangles[i]) {
                vertex = numbering.numberOf(mesh.positions[vertex]);
            }
        }
        blocks[begin / weldedAtOnce] = numbering.keys();
    });
    std::vector<std::uint32_t> starts{0};
    for (const auto& block : blocks) {
        starts.push_back(starts.back() + static_cast<std::uint32_t>(block.size()));
    }
    // Freed first, so that the old and the new are never held together.
    mesh.positions = std::vector<glm::vec3>();
    mesh.positions = concatenated(blocks);
    renumberCorners(mesh, progress.silent(),
                    [&](std::uint32_t vertex, std::size_t block) { return starts[block] + vertex; });
}

void dropUnusedVertices(Mesh& mesh, const Progress& progress) {
    std::vector<std::uint8_t> used(mesh.positions.size());
    for (const Triangle& triangle : mesh.triangles) {
        used[triangle[0]] = used[triangle[1]] = used[triangle[2]] = 1;
    }
    if (std::ranges::find(used, 0) == used.end()) {
        return;
    }
    std::vector<std::uint32_t> numbers(used.size());
    std::uint32_t count = 0;
    for (std::size_t i = 0; i < used.size(); ++i) {
        numbers[i] = count;
        count += used[i];
    }
    const auto compact = [&](auto& values) {
        if (values.empty()) {
            return;
        }
        for (std::size_t i = 0; i < used.size(); ++i) {
            if (used[i]) {
                values[numbers[i]] = values[i];
            }
        }
        values.resize(count);
        values.shrink_to_fit();
    };
    compact(mesh.positions);
    compact(mesh.normals);
    compact(mesh.colours);
    compact(mesh.uvs);
    renumberCorners(mesh, progress, [&](std::uint32_t vertex, std::size_t) { return numbers[vertex]; });
}

} // namespace

std::vector<std::uint32_t> firstAtSamePosition(const std::vector<glm::vec3>& positions) {
    // Each share of the hash values has a table of its own, so that the shares run in parallel.
    const std::size_t shares = positions.size() > weldedAtOnce ? 4 : 1;
    const auto shareOf = [&](const glm::vec3& position) { return (PositionHash()(position) >> 20) & (shares - 1); };
    std::vector<std::uint32_t> first(positions.size());
    forEachBlock(shares, 1, {}, [&](std::size_t share, std::size_t) {
        std::vector<std::uint32_t> members;
        for (std::uint32_t i = 0; i < positions.size(); ++i) {
            if (shareOf(positions[i]) == share) {
                members.push_back(i);
            }
        }
        PositionNumbering numbering(members.size());
        std::vector<std::uint32_t> firstOfNumber;
        for (const std::uint32_t i : members) {
            const std::uint32_t number = numbering.numberOf(positions[i]);
            if (number == firstOfNumber.size()) {
                firstOfNumber.push_back(i);
            }
            first[i] = firstOfNumber[number];
        }
    });
    return first;
}

void weld(Mesh& mesh, const Progress& progress) {
    if (mesh.isCloud()) {
        return;
    }
    if (mesh.hasBareVertices()) {
        if (mesh.positions.size() > 2 * mesh.triangles.size()) {
            weldWithinBlocks(mesh, progress.step(0, 0.5));
        }
        const std::vector<std::uint32_t> first = firstAtSamePosition(mesh.positions);
        renumberCorners(mesh, progress.step(0.7, 0.8),
                        [&](std::uint32_t vertex, std::size_t) { return first[vertex]; });
    }
    dropUnusedVertices(mesh, progress.step(0.8, 1));
}

} // namespace partscope
