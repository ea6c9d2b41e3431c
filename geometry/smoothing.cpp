#include "geometry/smoothing.h"

#include "geometry/disjoint_sets.h"
#include "geometry/parallel.h"

#include <numeric>

namespace partscope {
namespace {

struct Corner {
    glm::vec3 normal;
    /// By area, so that a flat face stays flat beside a fillet; by angle, so that it matters little how it is split.
    double weight;
};

void appendFileNormals(const Mesh& mesh, const Topology& topology, std::uint32_t joint,
                       std::vector<PackedNormal>& out) {
    constexpr std::size_t most = 16;
    const std::size_t first = out.size();
    for (const std::uint32_t triangle : topology.trianglesAt(joint)) {
        for (const std::uint32_t vertex : mesh.triangles[triangle]) {
            if (topology.jointOf(vertex) == joint && out.size() - first < most) {
                const PackedNormal normal = pack(unitOrZero(mesh.normals[vertex]));
                if (std::find(out.begin() + static_cast<std::ptrdiff_t>(first), out.end(), normal) == out.end()) {
                    out.push_back(normal);
                }
            }
        }
    }
}

void appendSmoothNormals(const Mesh& mesh, const Topology& topology, std::uint32_t joint, std::vector<Corner>& corners,
                         std::vector<PackedNormal>& out) {
    corners.clear();
    glm::dvec3 sum(0);
    for (const std::uint32_t triangle : topology.trianglesAt(joint)) {
        const auto [a, b, c] = mesh.cornersOf(topology.jointsFrom(joint, triangle));
        const glm::dvec3 u = b - a;
        const glm::dvec3 v = c - a;
        const glm::dvec3 normal = glm::cross(u, v);
        const double area = glm::length(normal);
        const double opening = 1.01 - glm::dot(u, v) / std::sqrt(glm::dot(u, u) * glm::dot(v, v));
        corners.push_back(area > 0 ? Corner{normal * (1 / area), area * opening} : Corner{glm::vec3(0), 0});
        sum += glm::dvec3(corners.back().normal) * corners.back().weight;
    }

    constexpr float halfCreaseCosine = 0.971F;
    const glm::vec3 mean = unitOrZero(sum);
    if (std::ranges::all_of(corners,
                            [&](const Corner& each) { return glm::dot(each.normal, mean) > halfCreaseCosine; })) {
        out.push_back(pack(mean));
        return;
    }

    DisjointSets stretches(corners.size());
    forEachEdge(spokesAt(topology, joint), [&](std::span<const Spoke> edge) {
        if (edge.size() == 2 && glm::dot(corners[edge[0].slot].normal, corners[edge[1].slot].normal) > creaseCosine) {
            stretches.join(edge[0].slot, edge[1].slot);
        }
    });
    std::vector<glm::dvec3> sums(corners.size(), glm::dvec3(0));
    for (std::uint32_t slot = 0; slot < corners.size(); ++slot) {
        sums[stretches.find(slot)] += glm::dvec3(corners[slot].normal) * corners[slot].weight;
    }
    constexpr std::size_t most = 32;
    const std::size_t first = out.size();
    for (const glm::dvec3& each : sums) {
        if (each != glm::dvec3(0) && out.size() - first < most) {
            out.push_back(pack(unitOrZero(each)));
        }
    }
}

} // namespace

Smoothing::Smoothing(const Mesh& mesh, const Topology& topology, const Progress& progress)
    : starts_(mesh.positions.size() + 1) {
    constexpr std::size_t blockSize = 1 << 14;
    std::vector<std::vector<PackedNormal>> blocks(mesh.positions.size() / blockSize + 1);
    forEachBlock(mesh.positions.size(), blockSize, progress, [&](std::size_t begin, std::size_t end) {
        std::vector<PackedNormal>& out = blocks[begin / blockSize];
        std::vector<Corner> corners;
        for (auto joint = static_cast<std::uint32_t>(begin); joint < end; ++joint) {
            const std::size_t before = out.size();
            if (!mesh.normals.empty()) {
                appendFileNormals(mesh, topology, joint, out);
            }
            // Some programs write zeros where they have no normal.
            if (out.size() == before || out[before] == PackedNormal(0)) {
                out.resize(before);
                appendSmoothNormals(mesh, topology, joint, corners, out);
            }
            starts_[joint + 1] = static_cast<std::uint32_t>(out.size() - before);
        }
    });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    normals_ = concatenated(blocks);
}

PackedNormal Smoothing::normalAt(std::uint32_t joint, const glm::vec3& facing) const {
    // Further than 60° off, as at the tip of a cone or with wrong normals in the file, flat shading looks better.
    float best = 0.5F;
    const PackedNormal* choice = nullptr;
    for (std::uint32_t i = starts_[joint]; i < starts_[joint + 1]; ++i) {
        if (const float agreement = glm::dot(unpack(normals_[i]), facing); agreement > best) {
            best = agreement;
            choice = &normals_[i];
        }
    }
    return choice ? *choice : pack(facing);
}

} // namespace partscope
