#include "geometry/shells.h"

#include "geometry/disjoint_sets.h"
#include "geometry/query/ray_cast.h"
#include "geometry/vectors.h"

#include <algorithm>

namespace partscope {
namespace {

Shells piecesOf(const Mesh& mesh, const Topology& topology) {
    DisjointSets sets(mesh.positions.size());
    for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
        const auto [a, b, c] = topology.jointsOf(i);
        sets.join(a, b);
        sets.join(a, c);
    }
    Shells shells{{}, std::vector<std::uint32_t>(mesh.positions.size())};
    std::vector<glm::dvec3> apexes;
    for (std::uint32_t joint = 0; joint < mesh.positions.size(); ++joint) {
        if (topology.trianglesAt(joint).empty()) {
            continue;
        }
        // A set's number is kept at its first member, which may itself have no triangle.
        const std::uint32_t first = sets.find(joint);
        if (shells.ofJoint[first] == 0) {
            shells.list.push_back({.firstTriangle = topology.trianglesAt(joint).front()});
            apexes.emplace_back(mesh.positions[joint]);
            shells.ofJoint[first] = static_cast<std::uint32_t>(shells.list.size());
        }
        shells.ofJoint[joint] = shells.ofJoint[first];
        shells.list[shells.ofJoint[joint] - 1].bounds.add(mesh.positions[joint]);
    }
    for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
        if (const Triangle joints = topology.jointsOf(i); !isCollapsed(joints)) {
            const std::uint32_t number = shells.ofJoint[joints[0]] - 1;
            const auto [a, b, c] = mesh.cornersOf(joints);
            const glm::dvec3 normal = glm::cross(b - a, c - a);
            shells.list[number].volume += glm::dot(a - apexes[number], normal) / 6;
            shells.list[number].area += glm::length(normal) / 2;
        }
    }
    return shells;
}

/// The shells that surround shell `number`: those that a ray from it leaves more often than it enters.
std::vector<std::uint32_t> shellsAround(std::uint32_t number, const Shells& shells, const Mesh& mesh,
                                        const Topology& topology, const Bvh& index) {
    const Shell& shell = shells.list[number];
    const auto [a, b, c] = mesh.cornersOf(mesh.triangles[shell.firstTriangle]);
    // Odd numbers keep the ray off the edges of regular shapes.
    const Ray ray{0.2713 * a + 0.3391 * b + 0.3896 * c, oddDirection};
    std::vector<std::uint32_t> around;
    index.along(ray, 0, [&](std::uint32_t triangle) {
        const Triangle joints = topology.jointsOf(triangle);
        const std::uint32_t other = shells.ofJoint[joints[0]] - 1;
        if (!isCollapsed(joints) && other != number && shells.list[other].bounds.contains(shell.bounds) &&
            intersect(ray, mesh.cornersOf(joints)) && std::erase(around, other) == 0) {
            around.push_back(other);
        }
    });
    return around;
}

/// Whether any shell's box lies within another's. Most meshes of many shells are spared the index by this.
bool mayNest(const std::vector<Shell>& shells) {
    if (shells.size() > 2000) {
        return true;
    }
    return std::ranges::any_of(shells, [&](const Shell& inner) {
        return std::ranges::any_of(
            shells, [&](const Shell& outer) { return &outer != &inner && outer.bounds.contains(inner.bounds); });
    });
}

} // namespace

Shells shellsOf(const Mesh& mesh, const Topology& topology, const Progress& progress) {
    Shells shells = piecesOf(mesh, topology);
    const Bvh index = mayNest(shells.list) ? Bvh(mesh, progress.step(0.4, 1), 32) : Bvh();
    for (std::uint32_t number = 0; number < shells.list.size(); ++number) {
        progress.throwIfCancelled();
        Shell& shell = shells.list[number];
        if (std::abs(shell.volume) <= 1e-9 * shell.area * shell.bounds.diagonal()) {
            continue;
        }
        // The outermost shell says which winding means material.
        double outermost = shell.volume;
        int winding = 0;
        for (const std::uint32_t other : shellsAround(number, shells, mesh, topology, index)) {
            const double otherVolume = shells.list[other].volume;
            winding += otherVolume > 0 ? 1 : -1;
            outermost = std::abs(otherVolume) > std::abs(outermost) ? otherVolume : outermost;
        }
        const int sign = outermost > 0 ? 1 : -1;
        const int own = shell.volume > 0 ? 1 : -1;
        const bool materialOutside = sign * winding > 0;
        const bool materialInside = sign * (winding + own) > 0;
        shell.weight = (materialInside - materialOutside) * own;
        shell.insideOut = sign < 0;
    }
    return shells;
}

} // namespace partscope
