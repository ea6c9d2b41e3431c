#include "geometry/solidity.h"

#include "geometry/parallel.h"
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
    for (const Shell& shell : shellsOf(mesh, topology, progress.step(0.5, 1)).list) {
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
