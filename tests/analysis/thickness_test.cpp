#include "analysis/thickness/thickness_result.h"
#include "tests/support/poses.h"

#include "analysis/thickness/rough_thickness.h"
#include "geometry/query/grain.h"
#include <numbers>

namespace partscope::test {
namespace {

ThicknessResult gauged(const Body& body, double limit, const Placement& placement = {}) {
    return analyseThickness(wallsOf(Surfaces(std::array{PlacedBody{&body, matrixOf(placement, {})}})), limit);
}

ThicknessResult gauged(const Mesh& mesh, double limit, const Placement& placement = {}) {
    return gauged(prepareBody(mesh, Purpose::Measuring), limit, placement);
}

double thinnestOf(const ThicknessResult& result) {
    return result.thinnest.value_or(ThinPlace()).thickness;
}

/// The least and greatest value on the map.
glm::dvec2 rangeOf(const PlacedBody& part) {
    const auto [least, most] = std::ranges::minmax(WallSurvey(part, 20'000, {}).map().values);
    return {least, most};
}

Mesh hollowBox() {
    return joined(cube(0, 10), reversed(boxMesh({2, 2, 2}, {8, 8, 9.5})));
}

TEST(Thickness, TheThinnestWallOfAHollowBoxIsFoundInAnyPose) {
    inRandomPoses(hollowBox(), 4, [](const Body& body, const glm::dmat4& pose, double scale) {
        const ThicknessResult result = gauged(body, scale);
        ASSERT_EQ(result.regions.size(), 1U);
        EXPECT_NEAR(thinnestOf(result) / scale, 0.5, 1e-4);
        EXPECT_NEAR((glm::inverse(pose) * glm::dvec4(result.regions[0].at, 1)).z, 9.75, 0.2501);
        EXPECT_NEAR(result.thinArea / (scale * scale), 2 * 36, 1);
    });
}

TEST(Thickness, InsideOutAndStretchedPartsAreMeasuredInward) {
    EXPECT_NEAR(thinnestOf(gauged(reversed(hollowBox()), 0)), 0.5, 1e-6);
    EXPECT_NEAR(thinnestOf(gauged(hollowBox(), 0, {.scale = {1, -1, 3}})), 1.5, 1e-6);
}

TEST(Thickness, AWallOfExactlyTheLimitPasses) {
    EXPECT_EQ(gauged(boxMesh({0, 0, 7.1}, {20, 20, 7.9}), 0.8).verdict, Verdict::Pass);
    EXPECT_EQ(gauged(boxMesh({0, 0, 7.1}, {20, 20, 7.9}), 0.801).verdict, Verdict::Fail);
}

TEST(Thickness, AWebBetweenTheCornersOfTwoCavitiesIsFoundHoweverLargeThePart) {
    for (const double size : {20.0, 400.0}) {
        const Mesh cavities = joined(boxMesh({-5, -5, 0}, {0, 0, 3}), boxMesh({0.1, 0.3, 0}, {5, 5, 3}));
        inRandomPoses(joined(boxMesh({-size, -size, -4}, {size, size, 7}), reversed(cavities)), 2,
                      [](const Body& body, const glm::dmat4&, double scale) {
                          const ThicknessResult result = gauged(body, scale);
                          EXPECT_NEAR(thinnestOf(result) / scale, std::hypot(0.1, 0.3), 2e-3);
                          EXPECT_EQ(result.verdict, Verdict::Fail);
                      });
    }
}

TEST(Thickness, WhatADrillPointOrASharpPitLeavesIsAWall) {
    for (const double radius : {4.0, 0.5}) {
        inRandomPoses(turned({{0, 0}, {15, 0}, {15, 10}, {radius, 10}, {radius, 2.7}, {0, 0.3}}, 48), 2,
                      [](const Body& body, const glm::dmat4&, double scale) {
                          EXPECT_NEAR(thinnestOf(gauged(body, 0)) / scale, 0.3, 0.001);
                      });
    }
}

TEST(Thickness, NeitherAChamferNorACountersinkIsAThinWall) {
    const ThicknessResult washer =
        gauged(turned({{5, 0}, {19, 0}, {20, 1}, {20, 1.5}, {19.5, 2}, {6.7, 2}, {5, 0.3}}, 48), 1);
    EXPECT_NEAR(thinnestOf(washer), 2, 1e-5);
    EXPECT_EQ(washer.verdict, Verdict::Pass);
}

TEST(Thickness, AFeatherEdgeIsNamedAndHidesNoWall) {
    // A disc of 2 whose rim tapers by 22°, and by 6°.
    for (const auto& [radius, verdict] : {std::pair(20.0, Verdict::Pass), {34.0, Verdict::Fail}}) {
        const ThicknessResult cutter = gauged(turned({{5, 0}, {radius, 0}, {15, 2}, {5, 2}}, 48), 1);
        EXPECT_NEAR(thinnestOf(cutter), 2, 0.01) << radius;
        ASSERT_EQ(cutter.regions.size(), 1U);
        EXPECT_TRUE(cutter.regions[0].isFeatherEdge);
        EXPECT_EQ(cutter.verdict, verdict);
    }
}

TEST(Thickness, ADraftedRibIsThinnestAtItsTip) {
    EXPECT_NEAR(thinnestOf(gauged(
                    turned({{0, 0}, {20, 0}, {20, 3}, {11, 3}, {10.7, 13}, {10.3, 13}, {10, 3}, {0, 3}}, 180), 1)),
                0.4, 0.002);
}

TEST(Thickness, ASteeplyDraftedRibWithAFlatTopIsAWall) {
    // The largest ball under its top, between sides that lean by 10.2°.
    EXPECT_NEAR(
        thinnestOf(gauged(turned({{0, 0}, {20, 0}, {20, 3}, {12, 3}, {10.2, 13}, {9.8, 13}, {8, 3}, {0, 3}}, 180), 1)),
        0.4 * std::tan(glm::radians(45 + 10.2 / 2)), 0.01);
}

TEST(Thickness, RegionsComeLargestFirst) {
    const Mesh cavities = joined(boxMesh({2, 2, 2}, {5, 5, 9.7}), boxMesh({10, 2, 2}, {18, 8, 9.4}));
    const ThicknessResult result = gauged(joined(boxMesh({0, 0, 0}, {20, 10, 10}), reversed(cavities)), 1);
    ASSERT_EQ(result.regions.size(), 2U);
    EXPECT_NEAR(result.regions[0].thickness, 0.6, 1e-5);
    EXPECT_NEAR(result.regions[1].thickness, 0.3, 1e-5);
}

TEST(Thickness, ARoundCavityIsThinnestWhereItComesNearestToTheFace) {
    const Mesh bored = joined(boxMesh({-9, -4.7, -5}, {9, 9, 15}), reversed(cylinderMesh(4, 10, 90)));
    EXPECT_NEAR(thinnestOf(gauged(bored, 0)), 4.7 - 4 * std::cos(std::numbers::pi / 90), 1e-5);
}

TEST(Thickness, FacesThatAreThinThroughoutCountWithTheirWholeArea) {
    const Mesh box = boxMesh({0, 0, 0}, {10, 20, 30});
    EXPECT_NEAR(gauged(box, 15).thinArea, 2 * 20 * 30, 1e-3);
    EXPECT_NEAR(gauged(box, 25).thinArea, 2 * 20 * 30 + 2 * 10 * 30, 1e-3);
}

TEST(ThicknessMap, APlateHasItsThicknessRightUpToTheRims) {
    inRandomPoses(boxMesh({}, {30, 20, 2}), 3, [](const Body& body, const glm::dmat4&, double scale) {
        EXPECT_LT(glm::distance(rangeOf({&body}) / scale, glm::dvec2(2)), 0.01);
    });
}

TEST(ThicknessMap, ACadTubeHasItsExactWallEverywhere) {
    const Body tube = cadTube(4, 5, 12);
    const PlacedBody part{&tube, matrixOf({{7, 8, 9}, {10, 20, 30}, {2, 2, -2}}, {})};
    EXPECT_LT(glm::distance(rangeOf(part), glm::dvec2(2)), 0.02);
    const Walls walls = wallsOf(Surfaces({&part, 1}));
    for (double angle = 0; angle < 6; angle += 0.25) {
        EXPECT_NEAR(walls.thicknessAt(0, part.transform * glm::dvec4(5 * std::cos(angle), 5 * std::sin(angle), 5, 1))
                        .value_or(0),
                    2, 1e-6);
    }
}

TEST(ThicknessMap, TheOverlapOfTwoShellsIsNoThinWall) {
    const Body body =
        prepareBody(joined(boxMesh({0, 0, 0}, {20, 20, 2}), boxMesh({5, 5, 1.9}, {15, 15, 5})), Purpose::Measuring);
    EXPECT_NEAR(thinnestOf(gauged(body, 1)), 2, 1e-6);
    EXPECT_GT(rangeOf({&body}).x, 1.9);
    EXPECT_NEAR(WallSurvey({&body}, 10'000, {}).thicknessAt({10, 10, 0}), 5, 1e-6);
}

TEST(ThicknessMap, AnOvalAndATetrahedronHaveAValueAllOver) {
    std::vector<glm::dvec2> profile{{0, -7}};
    for (int i = 1; i < 60; ++i) {
        profile.emplace_back(10 * std::sin(std::numbers::pi * i / 60), -7 * std::cos(std::numbers::pi * i / 60));
    }
    profile.emplace_back(0, 7);
    const Body pebble = prepareBody(turned(profile, 60), Purpose::Measuring);
    // The ball at the equator has the radius of curvature there, and the largest is as high as the pebble.
    EXPECT_GT(rangeOf({&pebble}).x, 2 * 49 / 10.0);
    EXPECT_NEAR(thinnestOf(gauged(pebble, 0)), 14, 0.15);
    const Body tetrahedron = prepareBody({.positions = {{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}},
                                          .triangles = {{0, 1, 2}, {0, 3, 1}, {0, 2, 3}, {1, 3, 2}}},
                                         Purpose::Measuring);
    EXPECT_LT(glm::distance(rangeOf({&tetrahedron}), glm::dvec2(2 / std::sqrt(3))), 0.1);
}

TEST(Thickness, ARodOfLongTrianglesIsAsThickInAnyPose) {
    inRandomPoses(cylinderMesh(2, 300, 200), 2, [](const Body& body, const glm::dmat4& pose, double scale) {
        const glm::dvec3 axis = glm::normalize(glm::dvec3(pose[2])) * grainOf(body.mesh).value_or(glm::dmat3(1));
        EXPECT_NEAR(std::max({std::abs(axis.x), std::abs(axis.y), std::abs(axis.z)}), 1, 1e-3);
        const WallSurvey survey({&body, glm::dmat4(1)}, 4000, {});
        EXPECT_NEAR(survey.thinnestWall().value_or(ThinRegion()).thickness / scale, 4, 0.02);
    });
}

TEST(Thickness, TheRoughMapOfARingShowsItsTube) {
    for (const int steps : {100, 300}) {
        const Body ring = prepareBody(torusMesh(40, 5, steps), Purpose::Measuring);
        const ScalarField map = roughThicknessOf({&ring, glm::dmat4(1)}, 4000, {});
        EXPECT_LT(map.values.size(), 20'000U);
        EXPECT_EQ(std::ranges::count_if(map.values, [](float value) { return std::abs(value - 10) < 0.2; }),
                  std::ssize(map.values));
    }
}

TEST(Thickness, ADenseThickPartStillShowsItsOneThinSpot) {
    const Mesh cavities = joined(boxMesh({-5, -5, 0}, {0, 0, 3}), boxMesh({0.1, 0.3, 0}, {5, 5, 3}));
    for (const auto& [hollow, thinnest] :
         {std::pair(cavities, std::hypot(0.1, 0.3)), {boxMesh({3, 3, 10}, {5, 5, 19.6}), 0.4}}) {
        const Body plain = prepareBody(joined(cube(-20, 20), reversed(hollow)), Purpose::Measuring);
        const ThicknessResult result = gauged(fineMeshOf(plain, 800'000).mesh, 1);
        EXPECT_NEAR(thinnestOf(result), thinnest, 2e-3);
        EXPECT_EQ(result.regions.size(), 1U);
    }
}

TEST(Thickness, ATaperedPinWithARoundTipIsAWall) {
    // Its sides are 20° apart, and its tip is a ball of diameter 0.4.
    std::vector<glm::dvec2> profile{{0, -5}, {5, -5}, {5, 0}};
    const double lean = glm::radians(10.0);
    for (int step = 20; step > 0; --step) {
        profile.emplace_back(0.2 / std::cos(lean) + step * 0.1 * std::tan(lean), 2 - step * 0.1);
    }
    for (int degrees = 10; degrees < 90; degrees += 10) {
        profile.emplace_back(0.2 * std::cos(glm::radians(1.0 * degrees)),
                             2 + 0.2 * std::sin(glm::radians(1.0 * degrees)));
    }
    profile.emplace_back(0, 2.2);
    const ThicknessResult result = gauged(turned(profile, 48), 1);
    EXPECT_EQ(result.verdict, Verdict::Fail);
    EXPECT_NEAR(thinnestOf(result), 0.4, 0.02);
}

} // namespace
} // namespace partscope::test
