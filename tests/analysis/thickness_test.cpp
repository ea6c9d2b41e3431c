#include "analysis/thickness/thickness.h"
#include "tests/support/poses.h"

#include <numbers>

namespace partscope::test {
namespace {

Thickness gauged(const Mesh& mesh, double limit, const Placement& placement = {}) {
    const Body body = prepareBody(mesh, Purpose::Measuring);
    return thicknessOf(std::array{PlacedBody{&body, matrixOf(placement, {})}}, limit);
}

Mesh hollowBox() {
    return joined(cube(0, 10), reversed(boxMesh({2, 2, 2}, {8, 8, 9.5})));
}

TEST(Thickness, TheThinnestWallOfAHollowBoxIsFoundInAnyPose) {
    inRandomPoses(hollowBox(), 4, [](const Body& body, const glm::dmat4& pose, double scale) {
        const Thickness thickness = thicknessOf(std::array{PlacedBody{&body}}, scale);
        ASSERT_TRUE(thickness.thinnest);
        EXPECT_NEAR(thickness.thinnest->thickness / scale, 0.5, 1e-4);
        EXPECT_NEAR((glm::inverse(pose) * glm::dvec4(thickness.thinnest->at, 1)).z, 9.75, 0.2501);
        EXPECT_NEAR(thickness.thinArea / (scale * scale), 2 * 36, 0.5);
    });
}

TEST(Thickness, InsideOutAndStretchedPartsAreMeasuredInward) {
    EXPECT_NEAR(gauged(reversed(hollowBox()), 0).thinnest.value_or(Wall()).thickness, 0.5, 1e-6);
    EXPECT_NEAR(gauged(hollowBox(), 0, {.scale = {1, -1, 3}}).thinnest.value_or(Wall()).thickness, 1.5, 1e-6);
}

TEST(Thickness, AWallOfExactlyTheLimitPasses) {
    EXPECT_FALSE(gauged(boxMesh({0, 0, 7.1}, {20, 20, 7.9}), 0.8).tooThin);
    EXPECT_TRUE(gauged(boxMesh({0, 0, 7.1}, {20, 20, 7.9}), 0.801).tooThin);
}

TEST(Thickness, ASharpEdgeIsNotAThinWall) {
    Mesh wedge = cylinderMesh(10, 7, 3);
    wedge.positions[0].x = wedge.positions[1].x = 40;
    EXPECT_NEAR(gauged(wedge, 0).thinnest.value_or(Wall()).thickness, 7, 1e-6);
}

TEST(Thickness, WhatADrillPointLeavesIsAWall) {
    const Mesh drilled = turned({{0, 0}, {15, 0}, {15, 10}, {4, 10}, {4, 2.7}, {0, 0.3}}, 48);
    inRandomPoses(drilled, 2, [](const Body& body, const glm::dmat4&, double scale) {
        const Thickness thickness = thicknessOf(std::array{PlacedBody{&body}}, 0);
        EXPECT_NEAR(thickness.thinnest.value_or(Wall()).thickness / scale, 0.3, 0.005);
    });
}

TEST(Thickness, NeitherAChamferNorACountersinkNorAKnifeEdgeIsAThinWall) {
    const Mesh washer = turned({{5, 0}, {19, 0}, {20, 1}, {20, 1.5}, {19.5, 2}, {6.7, 2}, {5, 0.3}}, 48);
    EXPECT_NEAR(gauged(washer, 0).thinnest.value_or(Wall()).thickness, 2, 1e-5);
    const Mesh cutter = turned({{5, 0}, {20, 0}, {15, 2}, {5, 2}}, 48);
    EXPECT_NEAR(gauged(cutter, 0).thinnest.value_or(Wall()).thickness, 2, 1e-5);
}

TEST(Thickness, ARoundCavityIsThinnestWhereItComesNearestToTheFace) {
    const double apothem = 4 * std::cos(std::numbers::pi / 90);
    Mesh bore = reversed(cylinderMesh(4, 10, 90));
    const Thickness thickness = gauged(joined(boxMesh({-9, -4.7, -5}, {9, 9, 15}), bore), 0);
    EXPECT_NEAR(thickness.thinnest.value_or(Wall()).thickness, 4.7 - apothem, 1e-5);
}

TEST(Thickness, FacesThatAreThinThroughoutCountWithTheirWholeArea) {
    const Mesh box = boxMesh({0, 0, 0}, {10, 20, 30});
    EXPECT_NEAR(gauged(box, 15).thinArea, 2 * 20 * 30, 1e-8);
    EXPECT_NEAR(gauged(box, 25).thinArea, 2 * 20 * 30 + 2 * 10 * 30, 1e-8);
}

} // namespace
} // namespace partscope::test
