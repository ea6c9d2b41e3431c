#include "geometry/query/grain.h"

#include "geometry/sampling.h"
#include "geometry/small_algebra.h"
#include "geometry/vectors.h"

namespace partscope {

std::optional<glm::dmat3> grainOf(const Mesh& mesh) {
    const std::vector<Triangle> sample = evenSampleOf(mesh.triangles, 2000);
    // The side beside the shortest at a right angle runs along the extrusion; the third is a diagonal.
    std::vector<glm::dvec3> sides;
    for (const Triangle& triangle : sample) {
        const auto [a, b, c] = mesh.cornersOf(triangle);
        std::array own{b - a, c - b, a - c};
        std::ranges::sort(own, {}, [](const glm::dvec3& side) { return glm::dot(side, side); });
        sides.push_back(std::ranges::min(own[1], own[2], {},
                                         [&](const glm::dvec3& side) { return std::abs(glm::dot(side, own[0])); }));
    }
    // First of all sides, the long ones most, and then of those that agree with that.
    glm::dmat3 grain(1);
    for (const double leastCosine : {0.0, 0.95, 0.9999}) {
        glm::dmat3 spread(0);
        for (const glm::dvec3& side : sides) {
            spread += std::abs(glm::dot(directionOf(side), grain[2])) >= leastCosine ? glm::outerProduct(side, side)
                                                                                     : glm::dmat3(0);
        }
        grain = principalAxesOf(spread).axes;
    }
    grain = frameAbout(grain[2]);
    const auto looseness = [&](const glm::dmat3& axes) {
        double area = 0;
        for (const Triangle& triangle : sample) {
            const glm::dvec3 size = boxAround(turnedTo(axes, mesh.cornersOf(triangle))).size();
            area += size.x * size.y + size.y * size.z + size.z * size.x;
        }
        return area;
    };
    return looseness(grain) < 0.4 * looseness(glm::dmat3(1)) ? std::optional(grain) : std::nullopt;
}

Bvh bvhAlong(const glm::dmat3& grain, const Mesh& mesh, const Progress& progress, std::size_t leafSize) {
    return {mesh.triangles.size(),
            [&](std::uint32_t i) { return boxAround(turnedTo(grain, mesh.cornersOf(mesh.triangles[i]))); }, progress,
            leafSize};
}

} // namespace partscope
