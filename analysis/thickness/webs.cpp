#include "analysis/thickness/webs.h"

#include "geometry/parallel.h"
#include "geometry/vectors.h"

#include "geometry/scalar_field.h"
#include <algorithm>
#include <numeric>

namespace partscope {
namespace {

/// The cosine of 20°. The faces of a gentler corner have normals enough.
constexpr double gentleCosine = 0.94;
constexpr double halfGentleCosine = 0.985;
/// Of 3°. A web that is more slanted than this gets narrower further on.
constexpr double narrowestCosine = 0.9986;

/// At each step along an edge, and where that is narrowest.
std::vector<Gauging> websAlong(const WallGauge& gauge, const glm::dvec3& from, const glm::dvec3& to,
                               const std::array<glm::dvec3, 2>& normals, double spacing, double most) {
    const auto at = [&](double share) {
        return gauge.across(glm::mix(from, to, share), normals, glm::normalize(to - from), most);
    };
    const int count = static_cast<int>(std::clamp(glm::distance(from, to) / spacing, 1.0, 400.0));
    std::vector<Gauging> webs;
    Gauging best;
    double bestShare = 0;
    const auto consider = [&](double share) {
        if (const Gauging& next = webs.emplace_back(at(std::clamp(share, 0.0, 1.0)));
            next.thickness < best.thickness * (1 - 1e-7)) {
            best = next;
            bestShare = share;
        }
    };
    for (int i = 0; i < count; ++i) {
        consider((i + 0.5) / count);
    }
    for (int halvings = 1; halvings < 12 && best.isWall(); ++halvings) {
        const double middle = bestShare;
        consider(middle - std::ldexp(1.0 / count, -halvings));
        consider(middle + std::ldexp(1.0 / count, -halvings));
        if (bestShare == middle && best.parallelism > 1 - 1e-9) {
            break;
        }
    }
    return webs;
}

} // namespace

std::vector<Gauging> websOf(const Body& body, const WallGauge& gauge, double spacing, const Progress& progress) {
    const Mesh& mesh = body.mesh;
    const Topology& topology = body.topology(progress.silent());
    constexpr std::size_t blockSize = 256;
    std::vector<std::vector<Gauging>> blocks(mesh.positions.size() / blockSize + 1);
    forEachBlock(mesh.positions.size(), blockSize, progress, [&](std::size_t begin, std::size_t end) {
        const auto keep = [&](const Gauging& web) {
            if (web.parallelism >= narrowestCosine && web.thickness > gauge.nothing()) {
                blocks[begin / blockSize].push_back(web);
            }
        };
        std::vector<glm::dvec3> normals;
        for (auto joint = static_cast<std::uint32_t>(begin); joint < end; ++joint) {
            const auto triangles = topology.trianglesAt(joint);
            normals.resize(triangles.size());
            std::ranges::transform(triangles, normals.begin(),
                                   [&](std::uint32_t triangle) { return gauge.normalOf(triangle); });
            if (std::ranges::all_of(normals, [&](const glm::dvec3& normal) {
                    return glm::dot(normal, normals[0]) > halfGentleCosine;
                })) {
                continue;
            }
            const glm::dvec3 here = mesh.positions[joint];
            // A thick web changes slowly along its corner, and costs much to measure, so few of a dense mesh's short
            // edges look for one.
            const bool looksFar = !isDense(mesh) || joint % 61 == 0;
            const auto reachFor = [&](double length) { return looksFar || length > spacing ? INFINITY : 6 * spacing; };

            double longest = 0;
            const glm::dvec3 outward = std::reduce(normals.begin(), normals.end());
            bool isPit = true;
            const std::vector<Spoke> spokes = spokesAt(topology, joint);
            forEachEdge(spokes, [&](std::span<const Spoke> edge) {
                const glm::dvec3 there = mesh.positions[edge[0].otherEnd];
                isPit &= glm::dot(there - here, outward) > 0;
                longest = std::max(longest, glm::distance(here, there));

                if (edge.size() != 2 || edge[0].otherEnd < joint) {
                    return;
                }
                const std::array sides{normals[edge[0].slot], normals[edge[1].slot]};
                const double turn =
                    glm::dot(glm::cross(sides[0], sides[1]), there - here) * (edge[0].outgoing ? 1 : -1);
                if (turn < 0 && glm::dot(sides[0], sides[1]) < gentleCosine) {
                    std::ranges::for_each(
                        websAlong(gauge, here, there, sides, spacing, reachFor(glm::distance(here, there))), keep);
                }
            });
            if (isPit) {
                keep(gauge.across(here, normals, glm::dvec3(0), reachFor(longest)));
            }
        }
    });
    return concatenated(blocks);
}

} // namespace partscope
