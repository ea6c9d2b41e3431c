#include "geometry/lod/feature_edges.h"

#include "geometry/parallel.h"

namespace partscope {
namespace {

struct Edge {
    std::uint32_t from;
    std::uint32_t to;
    /// A rim, or a crease too sharp to be the coarseness of a curved surface.
    bool certain;
};

FeatureEdges trueEdges(const CadShape& shape) {
    FeatureEdges edges;
    for (const CadEdge& edge : shape.edges) {
        std::vector<glm::vec3>& lines = edge.tangent ? edges.tangent : edges.sharp;
        for (std::uint32_t i = 1; i < edge.pointCount && !edge.seam; ++i) {
            lines.push_back(shape.edgePoints[edge.firstPoint + i - 1]);
            lines.push_back(shape.edgePoints[edge.firstPoint + i]);
        }
    }
    return edges;
}

void appendEdgesAt(const Mesh& mesh, const Topology& topology, std::uint32_t joint, std::vector<Edge>& edges) {
    const auto triangles = topology.trianglesAt(joint);
    forEachEdge(spokesAt(topology, joint), [&](std::span<const Spoke> edge) {
        if (edge[0].otherEnd < joint) {
            return;
        }
        float cosine = -1;
        if (edge.size() == 2) {
            const glm::vec3 first = normalOf(mesh, mesh.triangles[triangles[edge[0].slot]]);
            const glm::vec3 second = normalOf(mesh, mesh.triangles[triangles[edge[1].slot]]);
            if (first == glm::vec3(0) || second == glm::vec3(0)) {
                return;
            }
            cosine = glm::dot(first, second) * (edge[0].outgoing == edge[1].outgoing ? -1.0F : 1.0F);
        }
        if (cosine < creaseCosine) {
            edges.push_back({joint, edge[0].otherEnd, cosine < 0.26F});
        }
    });
}

/// The edges of a machined part close into loops. Shallow creases with a loose end are the scratches that a scan or a
/// coarse sculpture would be covered in.
std::vector<bool> withoutLooseEnds(const std::vector<Edge>& edges, std::size_t jointCount) {
    std::vector<std::uint32_t> degrees(jointCount);
    // While a joint has one edge left, this is that edge.
    std::vector<std::uint32_t> combined(jointCount);
    for (std::uint32_t i = 0; i < edges.size(); ++i) {
        for (const std::uint32_t end : {edges[i].from, edges[i].to}) {
            ++degrees[end];
            combined[end] ^= i;
        }
    }
    std::vector<bool> kept(edges.size(), true);
    for (std::uint32_t start = 0; start < jointCount; ++start) {
        for (std::uint32_t joint = start; degrees[joint] == 1 && !edges[combined[joint]].certain;) {
            const std::uint32_t i = combined[joint];
            kept[i] = false;
            for (const std::uint32_t end : {edges[i].from, edges[i].to}) {
                --degrees[end];
                combined[end] ^= i;
            }
            joint ^= edges[i].from ^ edges[i].to;
        }
    }
    return kept;
}

} // namespace

FeatureEdges featureEdges(const Mesh& mesh, const Topology& topology, const Smoothing& smoothing,
                          const Progress& progress) {
    if (mesh.cad) {
        return trueEdges(*mesh.cad);
    }
    constexpr std::size_t blockSize = 1 << 16;
    std::vector<std::vector<Edge>> blocks(mesh.positions.size() / blockSize + 1);
    forEachBlock(mesh.positions.size(), blockSize, progress, [&](std::size_t begin, std::size_t end) {
        for (auto joint = static_cast<std::uint32_t>(begin); joint < end; ++joint) {
            if (smoothing.countAt(joint) > 1 || topology.isUnbalanced(joint)) {
                appendEdgesAt(mesh, topology, joint, blocks[begin / blockSize]);
            }
        }
    });
    const std::vector<Edge> edges = concatenated(blocks);
    if (edges.empty()) {
        return {};
    }
    const std::vector<bool> kept = withoutLooseEnds(edges, mesh.positions.size());
    std::vector<glm::vec3> lines;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        if (kept[i]) {
            lines.push_back(mesh.positions[edges[i].from]);
            lines.push_back(mesh.positions[edges[i].to]);
        }
    }
    return {std::move(lines), {}};
}

} // namespace partscope
