#include "geometry/solidity.h"

#include "geometry/disjoint_sets.h"
#include "geometry/parallel.h"
#include "geometry/ray_cast.h"

namespace partscope {
namespace {

struct Shell {
    double volume = 0;
    double area = 0;
    Box bounds;
    std::uint32_t firstTriangle = 0;
};

struct Shells {
    std::vector<Shell> list;
    /// Counted from 1.
    std::vector<std::uint32_t> ofJoint;
};

Solidity defective(Defect defect, const Mesh& mesh, std::uint32_t joint) {
    return {.defect = defect, .defectAt = mesh.origin + glm::dvec3(mesh.positions[joint])};
}

std::optional<Solidity> findOpening(const Mesh& mesh, const Topology& topology) {
    std::optional<Solidity> reversed;
    for (std::uint32_t joint = 0; joint < mesh.positions.size(); ++joint) {
        if (!topology.isUnbalanced(joint)) {
            continue;
        }
        bool open = false;
        bool shared = false;
        forEachEdge(spokesAt(topology, joint), [&](std::span<const Spoke> edge) {
            open |= edge.size() == 1;
            shared |= edge.size() % 2 == 1;
        });
        if (open) {
            return defective(Defect::Holes, mesh, joint);
        }
        if (!reversed) {
            reversed = defective(shared ? Defect::DoubledFaces : Defect::ReversedFaces, mesh, joint);
        }
    }
    return reversed;
}

/// A surface written twice is balanced, but would count its volume twice.
std::optional<Solidity> findDoubling(const Mesh& mesh, const Topology& topology, const Progress& progress) {
    constexpr std::size_t blockSize = 1 << 16;
    std::vector<std::optional<std::uint32_t>> found(mesh.positions.size() / blockSize + 1);
    forEachBlock(mesh.positions.size(), blockSize, progress, [&](std::size_t begin, std::size_t end) {
        std::vector<std::uint64_t> farSides;
        for (auto joint = static_cast<std::uint32_t>(begin); joint < end; ++joint) {
            farSides.clear();
            for (const std::uint32_t triangle : topology.trianglesAt(joint)) {
                const auto [self, next, previous] = topology.jointsFrom(joint, triangle);
                if (self < next && self < previous) {
                    farSides.push_back(std::uint64_t{next} << 32 | previous);
                }
            }
            std::ranges::sort(farSides);
            if (std::ranges::adjacent_find(farSides) != farSides.end()) {
                found[begin / blockSize] = joint;
                return;
            }
        }
    });
    for (const auto& joint : found) {
        if (joint) {
            return defective(Defect::DoubledFaces, mesh, *joint);
        }
    }
    return std::nullopt;
}

Shells shellsOf(const Mesh& mesh, const Topology& topology) {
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
                                        const Topology& topology, const SpatialIndex& index) {
    const Shell& shell = shells.list[number];
    const auto [a, b, c] = mesh.cornersOf(mesh.triangles[shell.firstTriangle]);
    // Odd numbers keep the ray off the edges of regular shapes.
    const Ray ray{0.2713 * a + 0.3391 * b + 0.3896 * c, {0.5413, 0.6917, 0.4779}};
    std::vector<std::uint32_t> around;
    index.along(ray, 0, [&](std::span<const std::uint32_t> leaf) {
        for (const std::uint32_t triangle : leaf) {
            const Triangle joints = topology.jointsOf(triangle);
            const std::uint32_t other = shells.ofJoint[joints[0]] - 1;
            if (!isCollapsed(joints) && other != number && shells.list[other].bounds.contains(shell.bounds) &&
                intersect(ray, mesh.cornersOf(joints)) && std::erase(around, other) == 0) {
                around.push_back(other);
            }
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

Solidity solidityOf(const Mesh& mesh, const Topology& topology, const Progress& progress) {
    if (const auto opening = findOpening(mesh, topology)) {
        return *opening;
    }
    if (const auto doubling = findDoubling(mesh, topology, progress.step(0, 0.5))) {
        return *doubling;
    }
    const Shells shells = shellsOf(mesh, topology);
    const SpatialIndex index = mayNest(shells.list) ? SpatialIndex(mesh, progress.step(0.7, 1), 32) : SpatialIndex();

    Solidity solidity{.facesOutward = true};
    double volume = 0;
    for (std::uint32_t number = 0; number < shells.list.size(); ++number) {
        progress.throwIfCancelled();
        const Shell& shell = shells.list[number];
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
        const bool materialOutside = sign * winding > 0;
        const bool materialInside = sign * (winding + (shell.volume > 0 ? 1 : -1)) > 0;
        volume += (materialInside - materialOutside) * std::abs(shell.volume);
        solidity.facesOutward &= sign > 0;
    }
    if (volume <= 0) {
        return {.defect = Defect::NoThickness};
    }
    solidity.volume = volume;
    return solidity;
}

Solidity solidityOf(const CadShape& shape) {
    if (!shape.closed) {
        return {.defect = Defect::Holes};
    }
    double volume = 0;
    for (const CadSolid& solid : shape.solids) {
        volume += solid.volume;
    }
    // A face that could not be meshed leaves a window to the inside.
    const bool whole = std::ranges::all_of(shape.faces, [](const CadFace& face) { return face.triangleCount > 0; });
    return {.volume = volume, .facesOutward = whole};
}

} // namespace partscope
