#include "analysis/slope/slope.h"
#include "tests/support/cad_shapes.h"

#include <glm/ext/matrix_transform.hpp>
#include <gtest/gtest.h>

namespace partscope::test {
namespace {

TEST(Slope, OnlyTheUndersideOfATableTopOverhangsHoweverItIsWoundOrMirrored) {
    const Mesh table = joined(boxMesh({0, 0, 0}, {2, 2, 9}), boxMesh({-4, -4, 10}, {6, 6, 11}));
    for (const Mesh& mesh : {table, reversed(table)}) {
        const Body body = prepareBody(mesh, Purpose::Measuring);
        for (const double scale : {1e-3, -1.0, 1e4}) {
            const std::array parts{
                PlacedBody{&body, glm::scale(glm::dmat4(1), {scale, std::abs(scale), std::abs(scale)})}};
            EXPECT_NEAR(areaWithSlope(parts, overhangSlope(parts, {0, 0, 1}), 45, 91) / (scale * scale), 100, 1e-9);
            EXPECT_NEAR(areaWithSlope(parts, overhangSlope(parts, {0, 0, -1}), 45, 91) / (scale * scale), 4, 1e-9);
        }
    }
}

TEST(Slope, ACadPartThatLacksTheTrianglesOfAFaceStillFacesOutward) {
    Mesh mesh = turnedCad({{0, 100}, {5, 100}, {5, 108}, {0, 108}}, 4).mesh;
    mesh.triangles.resize(mesh.cad->faces.back().firstTriangle);
    mesh.cad->faces.back().triangleCount = 0;
    const Body topless = prepareBody(mesh, Purpose::Measuring);
    // The underside is a square with diagonals of 10.
    EXPECT_NEAR(areaWithSlope(std::array{PlacedBody{&topless}}, {{0, 0, -1}}, 89, 91), 50, 1e-4);
}

} // namespace
} // namespace partscope::test
