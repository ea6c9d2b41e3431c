#include "io/import/cad/mending.h"
#include "analysis/health/health.h"
#include "geometry/vectors.h"
#include "geometry/weld.h"

#include <algorithm>
#include <bit>
#include <map>
#include <set>
#include <span>

namespace partscope::cad {
namespace {

/// More are not a slip of the mesher, and would take long to try.
constexpr std::size_t mostFlawed = 200;

partscope::Body bareBodyOf(const Mesh& mesh) {
    partscope::Body body{.mesh = {.positions = mesh.positions, .triangles = mesh.triangles}};
    weld(body.mesh);
    return body;
}

bool hasCollapsed(const Corners& corners) {
    return corners[0] == corners[1] || corners[1] == corners[2] || corners[2] == corners[0];
}

/// Of the triangles, after `from` has been moved onto `to`.
std::size_t defectsAfter(const std::vector<Corners>& triangles, const glm::dvec3& from, const glm::dvec3& to) {
    Mesh mesh;
    for (Corners corners : triangles) {
        std::ranges::replace(corners, from, to);
        if (const auto first = static_cast<std::uint32_t>(mesh.positions.size()); !hasCollapsed(corners)) {
            mesh.positions.insert(mesh.positions.end(), corners.begin(), corners.end());
            mesh.triangles.push_back({first, first + 1, first + 2});
        }
    }
    const Health health = healthOf(bareBodyOf(mesh));
    return health.boundaryEdges.size() + health.crossingTriangles.size() + health.degenerateTriangles.size() +
           4 * (health.nonManifoldEdges.size() + health.flippedTriangles.size() + health.duplicateTriangles.size());
}

/// Whether the triangles at `from` keep their planes to within `tolerance`, and their sides up.
bool mayMove(const std::vector<Corners>& triangles, const glm::dvec3& from, const glm::dvec3& to, double tolerance) {
    return std::ranges::all_of(triangles, [&](Corners corners) {
        if (std::ranges::count(corners, from) == 0 || std::ranges::count(corners, to) > 0) {
            return true;
        }
        const glm::dvec3 normal = directionOf(crossOfSides(corners));
        std::ranges::replace(corners, from, to);
        return std::abs(glm::dot(to - from, normal)) <= tolerance && glm::dot(crossOfSides(corners), normal) > 0;
    });
}

} // namespace

std::vector<std::uint32_t> flawedTrianglesOf(const Mesh& mesh) {
    const partscope::Body body = bareBodyOf(mesh);
    const Health health = healthOf(body);
    std::set<std::uint32_t> triangles;
    for (const auto* list : {&health.degenerateTriangles, &health.crossingTriangles, &health.flippedTriangles,
                             &health.duplicateTriangles}) {
        triangles.insert(list->begin(), list->end());
    }
    for (const Health::Edge& edge : health.boundaryEdges) {
        for (const std::uint32_t joint : edge) {
            std::ranges::copy(body.topology().trianglesAt(joint), std::inserter(triangles, triangles.end()));
        }
    }
    return {triangles.begin(), triangles.end()};
}

bool collapseFlaws(Mesh& mesh, std::vector<std::size_t>& triangleCounts, const std::vector<std::uint32_t>& flawed,
                   double tolerance) {
    std::vector<std::array<std::uint32_t, 2>> moves;
    for (const std::uint32_t triangle : std::span(flawed).first(flawed.size() <= mostFlawed ? flawed.size() : 0)) {
        const auto [a, b, c] = mesh.triangles[triangle];
        moves.insert(moves.end(), {{a, b}, {b, a}, {b, c}, {c, b}, {c, a}, {a, c}});
    }
    std::ranges::stable_sort(
        moves, {}, [&](const auto& move) { return glm::distance(mesh.positions[move[0]], mesh.positions[move[1]]); });
    const Bvh index = moves.empty() ? Bvh() : Bvh(mesh, {}, 8);
    bool changed = false;
    for (const auto& move : moves) {
        const glm::dvec3 from = mesh.positions[move[0]];
        const glm::dvec3 to = mesh.positions[move[1]];
        const double reach = 2 * glm::distance(from, to) + tolerance;
        std::vector<Corners> near;
        index.around(from, reach * reach, [&](std::uint32_t triangle) {
            if (const Corners corners = mesh.cornersOf(mesh.triangles[triangle]); !hasCollapsed(corners)) {
                near.push_back(corners);
            }
        });
        if (from != to && mayMove(near, from, to, tolerance) &&
            defectsAfter(near, from, to) < defectsAfter(near, to, to)) {
            std::ranges::replace(mesh.positions, glm::vec3(from), glm::vec3(to));
            changed = true;
        }
    }
    auto kept = mesh.triangles.begin();
    for (auto next = mesh.triangles.begin();
         std::size_t & count : changed ? std::span(triangleCounts) : std::span<std::size_t>()) {
        const std::span own(std::exchange(next, next + static_cast<std::ptrdiff_t>(count)), count);
        const auto end = std::ranges::remove_if(own, [&](const Triangle& triangle) {
                             return hasCollapsed(mesh.cornersOf(triangle));
                         }).begin();
        count = static_cast<std::size_t>(end - own.begin());
        kept = std::move(own.begin(), end, kept);
    }
    mesh.triangles.erase(changed ? kept : mesh.triangles.end(), mesh.triangles.end());
    return changed;
}

void flipFlatTriangles(Mesh& mesh, std::size_t first, double tolerance) {
    const std::span triangles = std::span(mesh.triangles).subspan(first);
    const auto isFlat = [&](const Triangle& triangle) {
        const Corners corners = mesh.cornersOf(triangle);
        return 2 * areaOf(corners) <= tolerance * longestSideOf(corners);
    };
    // By position, as an apex is many vertices.
    const auto sideOf = [&](std::uint32_t from, std::uint32_t to) {
        return std::bit_cast<std::array<float, 6>>(std::array{mesh.positions[from], mesh.positions[to]});
    };
    const auto turned = [](Triangle triangle, int by) {
        std::ranges::rotate(triangle, triangle.begin() + by);
        return triangle;
    };
    std::map<std::array<float, 6>, Triangle*> flatAcross;
    for (Triangle& triangle : triangles) {
        if (isFlat(triangle)) {
            triangle =
                turned(triangle, std::ranges::max({0, 1, 2}, {}, [&](int i) {
                           return glm::distance(mesh.positions[triangle[i]], mesh.positions[triangle[(i + 1) % 3]]);
                       }));
            flatAcross[sideOf(triangle[1], triangle[0])] = &triangle;
        }
    }
    std::vector<Triangle*> open;
    for (Triangle& triangle : flatAcross.empty() ? std::span<Triangle>() : triangles) {
        open.push_back(&triangle);
    }
    while (!open.empty()) {
        Triangle& proper = *open.back();
        open.pop_back();
        for (int side = 0; side < 3 && !isFlat(proper); ++side) {
            const auto [from, to, tip] = turned(proper, side);
            if (const auto found = flatAcross.extract(sideOf(from, to))) {
                Triangle& flat = *found.mapped();
                proper = {from, flat[2], tip};
                flat = {flat[2], to, tip};
                open.insert(open.end(), {&proper, &flat});
                break;
            }
        }
    }
}

} // namespace partscope::cad
