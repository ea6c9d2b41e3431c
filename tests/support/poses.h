#pragma once

#include "geometry/placement.h"
#include "tests/support/shapes.h"

#include <gtest/gtest.h>

#include <numbers>

namespace partscope::test {

/// Calls `check(body, pose, scale)` for the mesh turned, moved and scaled from a thousandth to ten thousand times. The
/// pose is in the vertices, with their rounding, as it would be in a file.
template <typename Check>
void inRandomPoses(const Mesh& mesh, int rounds, const Check& check) {
    Random random(11);
    for (int round = 0; round < rounds; ++round) {
        SCOPED_TRACE(round);
        const double scale = std::pow(10, random.between(-3, 4));
        const glm::dmat4 pose =
            matrixOf({random.within(20 * scale), random.within(180), glm::dvec3(scale)}, glm::dvec3(0));
        Mesh posed = soupOf(mesh);
        for (glm::vec3& position : posed.positions) {
            position = pose * glm::dvec4(position, 1);
        }
        check(prepareBody(posed, Purpose::Measuring), pose, scale);
    }
}

/// A profile of (radius, z), anticlockwise, turned about Z.
inline Mesh turned(const std::vector<glm::dvec2>& profile, std::uint32_t sides) {
    Mesh mesh;
    const auto count = static_cast<std::uint32_t>(profile.size());
    const auto vertex = [&](std::uint32_t side, std::uint32_t i) { return side % sides * count + i % count; };
    for (std::uint32_t side = 0; side < sides; ++side) {
        const double angle = 2 * std::numbers::pi * side / sides;
        for (std::uint32_t i = 0; i < count; ++i) {
            mesh.positions.emplace_back(profile[i].x * std::cos(angle), profile[i].x * std::sin(angle), profile[i].y);
            mesh.triangles.push_back({vertex(side, i), vertex(side + 1, i), vertex(side + 1, i + 1)});
            mesh.triangles.push_back({vertex(side, i), vertex(side + 1, i + 1), vertex(side, i + 1)});
        }
    }
    return mesh;
}

inline Mesh cube(double low, double high) {
    return boxMesh(glm::dvec3(low), glm::dvec3(high));
}

} // namespace partscope::test
