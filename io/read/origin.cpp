#include "io/read/origin.h"

#include "io/limits.h"

#include <algorithm>
#include <cmath>

namespace partscope {
namespace {

/// A round point near most of `points` if they lie far from zero for their spread; else zero.
glm::dvec3 originFor(std::span<const glm::dvec3> points) {
    constexpr std::size_t samples = 512;
    // Ranks, not extremes: scanners write a missed point as (0, 0, 0).
    std::array<std::vector<double>, 3> sorted;
    for (std::size_t i = 0; i < points.size(); i += 1 + points.size() / samples) {
        if (glm::all(glm::lessThanEqual(glm::abs(points[i]), glm::dvec3(limits::coordinate)))) {
            for (int axis = 0; axis < 3; ++axis) {
                sorted[axis].push_back(points[i][axis]);
            }
        }
    }
    const std::size_t count = sorted[0].size();
    if (count == 0) {
        return glm::dvec3(0);
    }
    glm::dvec3 median(0);
    double spread = 0;
    for (int axis = 0; axis < 3; ++axis) {
        std::ranges::sort(sorted[axis]);
        median[axis] = sorted[axis][count / 2];
        spread = std::max(spread, sorted[axis][count - 1 - count / 4] - sorted[axis][count / 4]);
    }
    if (glm::length(median) <= 16 * spread) {
        return glm::dvec3(0);
    }
    const double step = spread > 1e-30 ? std::exp2(std::floor(std::log2(spread))) : 1;
    return glm::round(median / step) * step;
}

} // namespace

void appendPositions(Mesh& mesh, std::span<const glm::dvec3> points) {
    const glm::dvec3 origin = mesh.origin;
    mesh.positions.resize(mesh.positions.size() + points.size());
    std::ranges::transform(points, mesh.positions.end() - std::ssize(points),
                           [&](const glm::dvec3& point) { return glm::vec3(point - origin); });
}

void appendPrecisePositions(Mesh& mesh, std::span<const glm::dvec3> points) {
    if (mesh.positions.empty()) {
        mesh.origin = originFor(points);
    }
    appendPositions(mesh, points);
}

} // namespace partscope
