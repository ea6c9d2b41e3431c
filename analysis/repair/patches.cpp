#include "analysis/repair/patches.h"

#include "analysis/health/flaws.h"
#include "geometry/extent.h"
#include "geometry/slice/delaunay.h"
#include "geometry/slice/polygon.h"
#include "geometry/vectors.h"
#include <map>

namespace partscope {

namespace {

/// The search for the least area takes the cube of this.
constexpr std::size_t mostSearched = 300;

/// The rim of a hole, in the order in which its patch runs.
struct Rim {
    std::vector<std::uint32_t> joints;
    glm::dvec3 areaVector{0};
    Box bounds;
    std::uint32_t shell = 0;
    std::vector<const Rim*> islands;
    bool isIsland = false;
};

/// The triangle that runs from one joint to the other, or `Topology::none`.
std::uint32_t triangleAlong(const Topology& topology, std::uint32_t from, std::uint32_t to) {
    const auto triangles = topology.trianglesAt(from);
    const auto found = std::ranges::find_if(
        triangles, [&](std::uint32_t triangle) { return topology.jointsFrom(from, triangle)[1] == to; });
    return found == triangles.end() ? Topology::none : *found;
}

std::vector<Rim> rimsOf(const Body& body, const Health& health, const Progress& progress) {
    std::vector<Rim> rims;
    for (const Flaw& flaw : flawsOf(body, health, progress)) {
        if (flaw.kind != Flaw::Kind::Hole || flaw.edges.back()[1] != flaw.edges.front()[0]) {
            continue;
        }
        Rim& rim = rims.emplace_back(Rim{.bounds = flaw.bounds});
        std::ranges::transform(flaw.edges, std::back_inserter(rim.joints),
                               [](const Health::Edge& edge) { return edge[0]; });
        const auto [from, to] = flaw.edges.front();
        const std::uint32_t forward = triangleAlong(body.topology(), from, to);
        rim.shell = health.shellOfTriangle[std::min(forward, triangleAlong(body.topology(), to, from))];
        if (forward != Topology::none) {
            std::ranges::reverse(rim.joints);
        }
        for (std::size_t i = 2; i < rim.joints.size(); ++i) {
            rim.areaVector +=
                crossOfSides(body.mesh.cornersOf({rim.joints[0], rim.joints[i - 1], rim.joints[i]})) / 2.0;
        }
    }
    return rims;
}

Polygon flattened(const Mesh& mesh, const Rim& rim, const glm::dvec3& normal) {
    Polygon polygon;
    for (const std::uint32_t joint : rim.joints) {
        polygon.emplace_back(glm::dvec3(mesh.positions[joint]) * frameAbout(normal));
    }
    polygon.push_back(polygon.front());
    return polygon;
}

/// The rims are in falling order of size.
void findIslands(const Mesh& mesh, std::vector<Rim>& rims) {
    const Bvh index(rims.size(), [&](std::uint32_t rim) { return rims[rim].bounds; });
    for (Rim& outer : rims) {
        const glm::dvec3 normal = directionOf(outer.areaVector);
        const double tolerance = 0.02 * outer.bounds.diagonal();
        const auto isLevel = [&](std::uint32_t joint) {
            return std::abs(glm::dot(glm::dvec3(mesh.positions[joint] - mesh.positions[outer.joints[0]]), normal)) <
                   tolerance;
        };
        if (outer.isIsland || normal == glm::dvec3(0) || !std::ranges::all_of(outer.joints, isLevel)) {
            continue;
        }
        const Polygon outline = flattened(mesh, outer, normal);
        index.around(outer.bounds.centre(), std::pow(outer.bounds.diagonal(), 2), [&](std::uint32_t number) {
            Rim& inner = rims[number];
            if (&inner > &outer && !inner.isIsland && glm::dot(directionOf(inner.areaVector), normal) < -0.99 &&
                std::ranges::all_of(inner.joints, isLevel) &&
                std::ranges::all_of(flattened(mesh, inner, normal),
                                    [&](const glm::dvec2& point) { return encloses(outline, point); })) {
                inner.isIsland = true;
                outer.islands.push_back(&inner);
            }
        });
    }
}

/// Empty if, seen along its normal, the rim crosses itself.
std::vector<Triangle> flatPatchOf(const Mesh& mesh, const Rim& rim) {
    std::vector<Polygon> polygons;
    std::vector<std::uint32_t> joints;
    std::vector<glm::dvec2> points;
    std::vector<const Rim*> all = rim.islands;
    all.push_back(&rim);
    for (const Rim* each : all) {
        const Polygon& polygon = polygons.emplace_back(flattened(mesh, *each, glm::normalize(rim.areaVector)));
        points.insert(points.end(), polygon.begin(), polygon.end() - 1);
        joints.insert(joints.end(), each->joints.begin(), each->joints.end());
    }
    std::vector<Triangle> patch = numberedTrianglesWithin(polygons);
    makeDelaunay(points, patch);
    for (Triangle& triangle : patch) {
        triangle = {joints[triangle[0]], joints[triangle[1]], joints[triangle[2]]};
    }
    return patch;
}

/// The triangles of least area, by dynamic programming (Barequet and Sharir, 1995). Empty if there are none without
/// an edge that the mesh has already.
std::vector<Triangle> leastPatchOf(const Body& body, const std::vector<std::uint32_t>& joints) {
    const std::size_t count = joints.size();
    std::vector<std::vector<std::pair<double, std::size_t>>> best(count,
                                                                  std::vector<std::pair<double, std::size_t>>(count));
    for (std::size_t span = 2; span < count; ++span) {
        for (std::size_t from = 0, to = span; to < count; ++from, ++to) {
            best[from][to].first = INFINITY;
            const bool isTaken =
                span < count - 1 && triangleAlong(body.topology(), joints[from], joints[to]) != Topology::none;
            for (std::size_t apex = from + 1; apex < to && !isTaken; ++apex) {
                const Corners corners = body.mesh.cornersOf({joints[from], joints[apex], joints[to]});
                // The long side decides among patches of one area, against slivers.
                const double cost = best[from][apex].first + best[apex][to].first + areaOf(corners) +
                                    1e-4 * std::pow(longestSideOf(corners), 2);
                best[from][to] = std::min(best[from][to], {cost, apex});
            }
        }
    }
    std::vector<Triangle> patch;
    std::vector<std::pair<std::size_t, std::size_t>> pending(std::isfinite(best[0][count - 1].first) ? 1 : 0,
                                                             {0, count - 1});
    while (!pending.empty()) {
        const auto [from, to] = pending.back();
        pending.pop_back();
        if (const std::size_t apex = best[from][to].second; to > from + 1) {
            patch.push_back({joints[from], joints[apex], joints[to]});
            pending.insert(pending.end(), {{from, apex}, {apex, to}});
        }
    }
    return patch;
}

} // namespace

std::vector<std::vector<Triangle>> patchesFor(const Body& body, const Health& health, const Progress& progress) {
    const Mesh& mesh = body.mesh;
    std::vector<Rim> rims = rimsOf(body, health, progress.step(0, 0.3));
    findIslands(mesh, rims);
    std::map<std::uint32_t, double> shellAreas;
    for (std::size_t triangle = 0; triangle < mesh.triangles.size() && !rims.empty(); ++triangle) {
        shellAreas[health.shellOfTriangle[triangle]] += areaOf(mesh.cornersOf(mesh.triangles[triangle]));
    }
    std::vector<std::vector<Triangle>> patches;
    for (const Rim& rim : rims) {
        progress.step(0.3, 1).share(&rim - rims.data(), rims.size()).report(0);
        const bool isSearched = rim.islands.empty() && rim.joints.size() <= mostSearched;
        if (rim.isIsland || rim.joints.size() < 3 || (!isSearched && rim.areaVector == glm::dvec3(0))) {
            continue;
        }
        std::vector<Triangle> patch = isSearched ? leastPatchOf(body, rim.joints) : flatPatchOf(mesh, rim);
        double area = 0;
        for (const Triangle& triangle : patch) {
            area += areaOf(mesh.cornersOf(triangle));
        }
        // The border of a sheet is no hole: its patch would lie on the sheet.
        if (!patch.empty() && area < 0.98 * shellAreas[rim.shell]) {
            patches.push_back(std::move(patch));
        }
    }
    return patches;
}

} // namespace partscope
