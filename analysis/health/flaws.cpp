#include "analysis/health/flaws.h"

#include "analysis/health/self_intersections.h"
#include "geometry/disjoint_sets.h"
#include "geometry/topology.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <unordered_map>

namespace partscope {
namespace {

/// Walks along the edges, and takes off a loop whenever it comes back to where it has been.
void addHoles(const std::vector<Health::Edge>& edges, std::vector<Flaw>& flaws) {
    std::map<std::uint32_t, std::vector<std::uint32_t>> onward;
    for (const auto& [a, b] : edges) {
        onward[a].push_back(b);
        onward[b].push_back(a);
    }
    const auto walkFrom = [&](std::uint32_t at) {
        std::vector<Health::Edge> path;
        std::unordered_map<std::uint32_t, std::ptrdiff_t> leftAt;
        while (!onward[at].empty()) {
            const std::uint32_t next = onward[at].back();
            onward[at].pop_back();
            std::erase(onward[next], at);
            leftAt[at] = std::ssize(path);
            path.push_back({at, next});
            at = next;
            if (const auto before = leftAt.find(at); before != leftAt.end()) {
                const auto first = path.begin() + before->second;
                std::for_each(first, path.end(), [&](const Health::Edge& edge) { leftAt.erase(edge[0]); });
                flaws.push_back({.kind = Flaw::Kind::Hole, .edges = {first, path.end()}});
                path.erase(first, path.end());
            }
        }
        if (!path.empty()) {
            flaws.push_back({.kind = Flaw::Kind::Hole, .edges = std::move(path)});
        }
    };
    // Open chains, such as the rim of a fin, are walked from their ends.
    for (const bool fromEnds : {true, false}) {
        for (const auto& [joint, others] : onward) {
            if (!fromEnds || others.size() % 2 == 1) {
                walkFrom(joint);
            }
        }
    }
}

/// One flaw for each number that `pieceOf` gives.
template <typename Item, typename PieceOf>
std::vector<Flaw> grouped(Flaw::Kind kind, const std::vector<Item>& items, std::vector<Item> Flaw::*list,
                          const PieceOf& pieceOf) {
    std::vector<Flaw> flaws;
    std::unordered_map<std::uint32_t, std::size_t> numbers;
    for (const Item& item : items) {
        const auto [number, isNew] = numbers.try_emplace(pieceOf(item), flaws.size());
        if (isNew) {
            flaws.push_back({.kind = kind});
        }
        (flaws[number->second].*list).push_back(item);
    }
    return flaws;
}

std::vector<Flaw> chainsAmong(const Mesh& mesh, const std::vector<Health::Edge>& edges) {
    DisjointSets chains(edges.empty() ? 0 : mesh.positions.size());
    for (const auto& [a, b] : edges) {
        chains.join(a, b);
    }
    return grouped(Flaw::Kind::NonManifoldEdge, edges, &Flaw::edges,
                   [&](const Health::Edge& edge) { return chains.find(edge[0]); });
}

std::vector<Flaw> patchesAmong(const Mesh& mesh, const Topology& topology, Flaw::Kind kind,
                               const std::vector<std::uint32_t>& triangles, const Progress& progress) {
    DisjointSets patches(triangles.empty() ? 0 : mesh.positions.size());
    for (const std::uint32_t triangle : triangles) {
        const auto [a, b, c] = topology.jointsOf(triangle);
        patches.join(a, b);
        patches.join(a, c);
    }
    if (kind == Flaw::Kind::Crossing && !triangles.empty()) {
        // The two surfaces that cross are one place.
        Mesh crossing{.positions = mesh.positions};
        for (const std::uint32_t triangle : triangles) {
            crossing.triangles.push_back(topology.jointsOf(triangle));
        }
        std::mutex mutex;
        forEachCrossing(crossing, progress, [&](std::uint32_t first, std::uint32_t second) {
            const std::scoped_lock lock(mutex);
            patches.join(crossing.triangles[first][0], crossing.triangles[second][0]);
        });
    }
    return grouped(kind, triangles, &Flaw::triangles,
                   [&](std::uint32_t triangle) { return patches.find(topology.jointsOf(triangle)[0]); });
}

std::vector<Flaw> everyShell(const Mesh& mesh, const Topology& topology, const Health& health) {
    std::vector<std::uint32_t> triangles;
    for (std::uint32_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        if (!isCollapsed(topology.jointsOf(triangle))) {
            triangles.push_back(triangle);
        }
    }
    return grouped(Flaw::Kind::Shell, triangles, &Flaw::triangles,
                   [&](std::uint32_t triangle) { return health.shellOfTriangle[triangle]; });
}

Box boundsOf(const Mesh& mesh, const Flaw& flaw) {
    Box bounds;
    const auto add = [&](std::uint32_t vertex) { bounds.add(mesh.origin + glm::dvec3(mesh.positions[vertex])); };
    for (const Health::Edge& edge : flaw.edges) {
        std::ranges::for_each(edge, add);
    }
    for (const std::uint32_t triangle : flaw.triangles) {
        std::ranges::for_each(mesh.triangles[triangle], add);
    }
    return bounds;
}

} // namespace

std::vector<Flaw> flawsOf(const Body& body, const Health& health, const Progress& progress) {
    const Mesh& mesh = body.mesh;
    const Topology& topology = body.topology(progress.step(0, 0.2));
    std::vector<Flaw> flaws;
    const auto add = [&](std::vector<Flaw> more) {
        progress.throwIfCancelled();
        std::ranges::move(more, std::back_inserter(flaws));
    };
    addHoles(health.boundaryEdges, flaws);
    add(chainsAmong(mesh, health.nonManifoldEdges));
    add(patchesAmong(mesh, topology, Flaw::Kind::Flipped, health.flippedTriangles, progress.silent()));
    add(patchesAmong(mesh, topology, Flaw::Kind::Degenerate, health.degenerateTriangles, progress.silent()));
    add(patchesAmong(mesh, topology, Flaw::Kind::Duplicate, health.duplicateTriangles, progress.silent()));
    add(patchesAmong(mesh, topology, Flaw::Kind::Crossing, health.crossingTriangles, progress.silent()));
    add(everyShell(mesh, topology, health));
    for (Flaw& flaw : flaws) {
        flaw.bounds = boundsOf(mesh, flaw);
    }
    std::ranges::stable_sort(flaws, {}, [](const Flaw& flaw) { return std::pair(flaw.kind, -flaw.bounds.diagonal()); });
    return flaws;
}

ScalarField flawMapOf(const Mesh& mesh, std::span<const Flaw> flaws) {
    constexpr auto sound = Flaw::Kind::Shell;
    ScalarField map{{.origin = mesh.origin, .positions = mesh.positions, .triangles = mesh.triangles},
                    std::vector<float>(mesh.positions.size(), static_cast<float>(sound))};
    for (const Flaw& flaw : flaws) {
        if (flaw.kind == sound || !flaw.edges.empty()) {
            continue;
        }
        for (const std::uint32_t triangle : flaw.triangles) {
            // Vertices of its own keep the colour from running into its neighbours.
            for (int corner = 0; corner < 3; ++corner) {
                map.mesh.triangles[triangle][corner] = static_cast<std::uint32_t>(map.values.size());
                map.mesh.positions.push_back(mesh.positions[mesh.triangles[triangle][corner]]);
                map.values.push_back(static_cast<float>(flaw.kind));
            }
        }
    }
    return map;
}

} // namespace partscope
