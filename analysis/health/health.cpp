#include "analysis/health/health.h"

#include "analysis/health/self_intersections.h"
#include "geometry/disjoint_sets.h"
#include "geometry/extent.h"
#include "geometry/topology.h"
#include <set>

namespace partscope {
namespace {

/// Members 2n and 2n + 1 of `windings` are triangle n as it is and turned over; those in one set agree.
struct Connections {
    DisjointSets shells;
    DisjointSets windings;
};

Connections followEdges(const Mesh& mesh, const Topology& topology, Health& health, const Progress& progress) {
    Connections connections{DisjointSets(mesh.triangles.size()), DisjointSets(2 * mesh.triangles.size())};
    for (std::uint32_t joint = 0; joint < mesh.positions.size(); ++joint) {
        if (joint % 65536 == 0) {
            progress.report(joint / static_cast<double>(mesh.positions.size()));
        }
        const auto triangles = topology.trianglesAt(joint);
        forEachEdge(spokesAt(topology, joint), [&](std::span<const Spoke> edge) {
            if (edge[0].otherEnd < joint) {
                return;
            }
            const std::uint32_t first = triangles[edge[0].slot];
            for (const Spoke& spoke : edge.subspan(1)) {
                connections.shells.join(first, triangles[spoke.slot]);
            }
            if (edge.size() != 2) {
                (edge.size() == 1 ? health.boundaryEdges : health.nonManifoldEdges)
                    .push_back({joint, edge[0].otherEnd});
                return;
            }
            const std::uint32_t second = triangles[edge[1].slot];
            const std::uint32_t turned = edge[0].outgoing == edge[1].outgoing ? 1 : 0;
            DisjointSets& windings = connections.windings;
            if (windings.find(2 * first) == windings.find(2 * second + 1 - turned)) {
                // No winding suits this edge, as on a Möbius strip.
                health.flippedTriangles.push_back(second);
            } else {
                windings.join(2 * first, 2 * second + turned);
                windings.join(2 * first + 1, 2 * second + 1 - turned);
            }
        });
    }
    return connections;
}

void findFlipped(DisjointSets& windings, std::uint32_t count, std::vector<std::uint32_t>& flipped) {
    std::vector<std::uint32_t> votes(2 * std::size_t{count});
    for (std::uint32_t triangle = 0; triangle < count; ++triangle) {
        ++votes[windings.find(2 * triangle)];
    }
    for (std::uint32_t triangle = 0; triangle < count; ++triangle) {
        const std::uint32_t asItIs = windings.find(2 * triangle);
        const std::uint32_t turned = windings.find(2 * triangle + 1);
        if (std::pair(votes[asItIs], turned) < std::pair(votes[turned], asItIs)) {
            flipped.push_back(triangle);
        }
    }
    std::ranges::sort(flipped);
    flipped.erase(std::unique(flipped.begin(), flipped.end()), flipped.end());
}

/// Each edge that joins what is already joined closes one more loop. A rim without a loop is closed by edges that
/// have more than two triangles, and is a hole too.
std::size_t holesAmong(const std::vector<Health::Edge>& edges, std::size_t vertexCount) {
    DisjointSets joined(edges.empty() ? 0 : vertexCount);
    std::vector<std::uint32_t> loops;
    for (const auto& [from, to] : edges) {
        if (joined.find(from) == joined.find(to)) {
            loops.push_back(from);
        }
        joined.join(from, to);
    }
    std::set<std::uint32_t> openRims;
    for (const auto& [from, to] : edges) {
        openRims.insert(joined.find(from));
    }
    for (const std::uint32_t loop : loops) {
        openRims.erase(joined.find(loop));
    }
    return loops.size() + openRims.size();
}

std::vector<std::uint32_t> findDuplicates(const Mesh& mesh, const Topology& topology) {
    std::vector<std::uint32_t> duplicates;
    std::vector<std::array<std::uint32_t, 3>> farSides;
    for (std::uint32_t joint = 0; joint < mesh.positions.size(); ++joint) {
        farSides.clear();
        for (const std::uint32_t triangle : topology.trianglesAt(joint)) {
            if (const auto [self, a, b] = topology.jointsFrom(joint, triangle); self < a && self < b) {
                farSides.push_back({std::min(a, b), std::max(a, b), triangle});
            }
        }
        std::ranges::sort(farSides);
        for (std::size_t i = 1; i < farSides.size(); ++i) {
            if (farSides[i][0] == farSides[i - 1][0] && farSides[i][1] == farSides[i - 1][1]) {
                duplicates.push_back(farSides[i][2]);
            }
        }
    }
    return duplicates;
}

} // namespace

Health connectivityOf(const Body& body, const Progress& progress) {
    const Mesh& mesh = body.mesh;
    Health health;
    const Topology& topology = body.topology(progress.step(0, 0.25));
    Connections connections = followEdges(mesh, topology, health, progress.step(0.25, 1));
    const auto count = static_cast<std::uint32_t>(mesh.triangles.size());
    // One step of a float: a thinner triangle may face any way.
    const double tolerance = roundingOf(mesh) / 4;
    for (std::uint32_t triangle = 0; triangle < count; ++triangle) {
        const bool collapsed = isCollapsed(topology.jointsOf(triangle));
        health.shellOfTriangle.push_back(connections.shells.find(triangle));
        health.shells += !collapsed && health.shellOfTriangle.back() == triangle ? 1 : 0;
        const Corners corners = mesh.cornersOf(mesh.triangles[triangle]);
        if (collapsed || 2 * areaOf(corners) <= tolerance * longestSideOf(corners)) {
            health.degenerateTriangles.push_back(triangle);
        }
    }
    findFlipped(connections.windings, count, health.flippedTriangles);
    health.holes = holesAmong(health.boundaryEdges, mesh.positions.size());
    health.duplicateTriangles = findDuplicates(mesh, topology);
    return health;
}

Health healthOf(const Body& body, const Progress& progress) {
    const Mesh& mesh = body.mesh;
    Health health = connectivityOf(body, progress.step(0, 0.5));
    const auto count = static_cast<std::uint32_t>(mesh.triangles.size());
    std::vector<std::atomic<bool>> crosses(count);
    forEachCrossing(mesh, progress.step(0.5, 1),
                    [&](std::uint32_t a, std::uint32_t b) { crosses[a] = crosses[b] = true; });
    for (std::uint32_t triangle = 0; triangle < count; ++triangle) {
        if (crosses[triangle]) {
            health.crossingTriangles.push_back(triangle);
        }
    }
    return health;
}

} // namespace partscope
