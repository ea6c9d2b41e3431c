#include "geometry/lod/preview.h"

#include "geometry/local_numbering.h"
#include "geometry/parallel.h"
#include "geometry/smoothing.h"

#include <random>

namespace partscope {
namespace {

/// A triangle of the mesh whose corners lie in three different cells.
struct Survivor {
    Triangle cells;
    std::uint32_t triangle;
};

void copyVertex(const Mesh& from, std::size_t vertex, Mesh& to) {
    to.positions.push_back(from.positions[vertex]);
    if (!from.colours.empty()) {
        to.colours.push_back(from.colours[vertex]);
    }
    if (!from.uvs.empty()) {
        to.uvs.push_back(from.uvs[vertex]);
    }
    if (from.isCloud() && !from.normals.empty()) {
        to.normals.push_back(from.normals[vertex]);
    }
}

Mesh sample(const Mesh& cloud, std::size_t wanted) {
    Mesh preview{.origin = cloud.origin, .materials = cloud.materials};
    const std::size_t stride = std::max<std::size_t>(1, cloud.positions.size() / wanted);
    // A regular stride would beat against the scanner's lines.
    std::minstd_rand random(1);
    for (std::size_t start = 0; start + stride <= cloud.positions.size(); start += stride) {
        copyVertex(cloud, start + random() % stride, preview);
    }
    return preview;
}

std::vector<Survivor> survivorsOf(const Mesh& mesh, const Box& bounds, int cells, const Progress& progress) {
    const glm::dvec3 size = bounds.size();
    const glm::vec3 low = bounds.min - mesh.origin;
    // Far from zero, rounding may leave the bounds smaller than the mesh.
    const double least = std::max(1e-13 * glm::length(mesh.origin), 1e-30);
    const auto scale = static_cast<float>(cells / std::max({size.x, size.y, size.z, least}));
    const auto cellOf = [&](std::uint32_t vertex) {
        const glm::ivec3 cell((mesh.positions[vertex] - low) * scale);
        return static_cast<std::uint32_t>(cell.x | cell.y << 10 | cell.z << 20);
    };
    constexpr std::size_t blockSize = 1 << 16;
    std::vector<std::vector<Survivor>> blocks(mesh.triangles.size() / blockSize + 1);
    forEachBlock(mesh.triangles.size(), blockSize, progress, [&](std::size_t begin, std::size_t end) {
        for (auto i = static_cast<std::uint32_t>(begin); i < end; ++i) {
            const auto [a, b, c] = mesh.triangles[i];
            if (const Triangle corners{cellOf(a), cellOf(b), cellOf(c)}; !isCollapsed(corners)) {
                blocks[begin / blockSize].push_back({corners, i});
            }
        }
    });
    return concatenated(blocks);
}

struct CellsHash {
    std::uint64_t operator()(const Triangle& cells) const {
        return cells[0] + cells[1] * 0x100000001B3ULL + cells[2] * 0xC2B2AE3D27D4EB4FULL;
    }
};

} // namespace

Mesh previewOf(const Mesh& mesh, const Box& bounds, int cells, const Progress& progress) {
    const std::size_t pointsWanted = 8 * static_cast<std::size_t>(cells * cells);
    if (mesh.isCloud()) {
        return sample(mesh, pointsWanted);
    }
    const std::vector<Survivor> survivors = survivorsOf(mesh, bounds, cells, progress);
    Mesh preview{.origin = mesh.origin, .materials = mesh.materials};
    LocalNumbering<std::uint32_t, std::identity> vertices(3 * survivors.size());
    LocalNumbering<Triangle, CellsHash> triangles(survivors.size());
    std::vector<glm::dvec4> sums;
    for (const Survivor& survivor : survivors) {
        // Normals of the true surface show more of its relief than the grid can.
        const glm::vec3 normal = normalOf(mesh, mesh.triangles[survivor.triangle]);
        Triangle corners{};
        for (std::size_t i = 0; i < 3; ++i) {
            const std::uint32_t original = mesh.triangles[survivor.triangle][i];
            corners[i] = vertices.numberOf(survivor.cells[i]);
            if (corners[i] == sums.size()) {
                copyVertex(mesh, original, preview);
                sums.emplace_back(0);
                preview.normals.emplace_back(0);
            }
            sums[corners[i]] += glm::dvec4(mesh.positions[original], 1);
            preview.normals[corners[i]] += normal;
        }
        std::ranges::rotate(corners, std::ranges::min_element(corners));
        if (triangles.numberOf(corners) == preview.triangles.size()) {
            preview.triangles.push_back(corners);
            if (!mesh.materialOfTriangle.empty()) {
                preview.materialOfTriangle.push_back(mesh.materialOfTriangle[survivor.triangle]);
            }
        }
    }
    for (std::size_t i = 0; i < sums.size(); ++i) {
        preview.positions[i] = sums[i] / sums[i].w;
    }
    if (preview.triangles.empty()) {
        // Every shell is smaller than a cell: show where they are.
        return sample({.origin = mesh.origin, .positions = mesh.positions}, pointsWanted);
    }
    return preview;
}

} // namespace partscope
