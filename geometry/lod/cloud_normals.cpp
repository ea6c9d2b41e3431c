#include "geometry/lod/cloud_normals.h"

#include <optional>

namespace partscope {
namespace {

std::optional<glm::vec3> normalIfFlat(std::span<const Located> points) {
    constexpr std::size_t fewest = 8;
    if (points.size() < fewest) {
        return std::nullopt;
    }
    glm::dvec3 sum(0);
    glm::dmat3 spread(0);
    for (const Located& point : points) {
        const glm::dvec3 offset = point.position - points.front().position;
        sum += offset;
        spread += glm::outerProduct(offset, offset);
    }
    spread -= glm::outerProduct(sum, sum) / static_cast<double>(points.size());
    const double total = spread[0][0] + spread[1][1] + spread[2][2];
    spread /= total;

    // The adjugate stretches the direction of least spread most, and exists even for a perfect plane.
    const glm::dmat3 adjugate(glm::cross(spread[1], spread[2]), glm::cross(spread[2], spread[0]),
                              glm::cross(spread[0], spread[1]));
    int longest = adjugate[1][1] > adjugate[0][0] ? 1 : 0;
    longest = adjugate[2][2] > adjugate[longest][longest] ? 2 : longest;
    const glm::dvec3 normal = glm::normalize(adjugate * adjugate[longest]);
    const double thickness = glm::dot(normal, spread * normal);
    // About the second largest spread; a scan line has none.
    const double width = adjugate[0][0] + adjugate[1][1] + adjugate[2][2];
    return width > 0.01 && thickness < 0.15 * width ? std::optional(glm::vec3(normal)) : std::nullopt;
}

} // namespace

std::vector<glm::vec3> estimateNormals(std::span<Located> points) {
    const Runs patches = splitAtMedians(points, 32);
    std::optional<glm::vec3> overall;
    std::vector<glm::vec3> normals;
    normals.reserve(points.size());
    for (std::size_t run = 0; run < patches.runs; ++run) {
        const auto patch = patches.of(points, run);
        const auto normal = normalIfFlat(patch);
        if (!normal && !overall) {
            overall = normalIfFlat(points).value_or(glm::vec3(0));
        }
        normals.insert(normals.end(), patch.size(), normal ? *normal : *overall);
    }
    return normals;
}

} // namespace partscope
