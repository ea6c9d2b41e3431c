#include "geometry/solidity.h"

#include "geometry/parallel.h"
#include "geometry/query/bvh.h"
#include "geometry/shells.h"

namespace partscope {
namespace {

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

/// Whether the triangles at some joint make more than one fan, as where shells share a corner or an edge.
bool hasPinch(const Mesh& mesh, const Topology& topology, const Progress& progress) {
    std::atomic<bool> found = false;
    forEachBlock(mesh.positions.size(), 1 << 16, progress, [&](std::size_t begin, std::size_t end) {
        std::vector<std::array<std::uint32_t, 2>> rim;
        for (auto joint = static_cast<std::uint32_t>(begin); joint < end && !found; ++joint) {
            rim.clear();
            for (const std::uint32_t triangle : topology.trianglesAt(joint)) {
                const auto [self, next, previous] = topology.jointsFrom(joint, triangle);
                rim.push_back({next, previous});
            }
            // Put in the order of a walk around the joint, one fan comes back to its start only at the end.
            for (auto step = rim.begin(); step + 1 < rim.end(); ++step) {
                const auto onward =
                    std::find_if(step + 1, rim.end(), [&](const auto& side) { return side[0] == (*step)[1]; });
                if (onward == rim.end() || (*step)[1] == rim[0][0]) {
                    found = true;
                    break;
                }
                std::iter_swap(step + 1, onward);
            }
        }
    });
    return found;
}

bool boxesMeet(const std::vector<Shell>& shells) {
    const Bvh index(shells.size(), [&](std::uint32_t shell) { return shells[shell].bounds; });
    return std::ranges::any_of(shells, [&](const Shell& shell) {
        std::size_t met = 0;
        index.touching(shell.bounds, [&](std::size_t leaf) { met += index.leaf(leaf).size(); });
        return met > 1;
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
    Solidity solidity{.facesOutward = true};
    double volume = 0;
    const std::vector<Shell> shells = shellsOf(mesh, topology, progress.step(0.5, 0.8)).list;
    solidity.shellsMayOverlap = boxesMeet(shells) || hasPinch(mesh, topology, progress.step(0.8, 1));
    for (const Shell& shell : shells) {
        volume += shell.weight * shell.volume;
        solidity.facesOutward &= !shell.insideOut;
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
