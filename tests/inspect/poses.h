#pragma once

#include "geometry/placement.h"
#include "inspect/placed_body.h"
#include "tests/support/shapes.h"

#include <gtest/gtest.h>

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

inline Mesh cube(double low, double high) {
    return boxMesh(glm::dvec3(low), glm::dvec3(high));
}

} // namespace partscope::test
