#include "analysis/clearance/clearance.h"
#include "analysis/mass/mass.h"
#include "analysis/slope/slope_result.h"
#include "geometry/boolean/skin.h"
#include "geometry/slice/section.h"
#include "tests/support/poses.h"

#include <numbers>
#include <set>

namespace partscope::test {
namespace {

TEST(Union, OverlappingBoxesCountOnceInAnyPose) {
    // Apart from the first: with faces in common planes, from a common corner, three deep, inside out, and only
    // touching.
    const std::vector<std::tuple<Mesh, double, double>> cases{
        {joined(cube(0, 10), cube(5, 15)), 1875, 1050},
        {joined(cube(0, 10), boxMesh({5, 0, 0}, {15, 10, 10})), 1500, 800},
        {joined(boxMesh({}, {20, 10, 5}), boxMesh({}, {10, 20, 5})), 1500, 1000},
        {joined(joined(cube(0, 10), cube(2, 12)), cube(4, 14)), 1976, 1032},
        {reversed(joined(cube(0, 10), cube(5, 15))), 1875, 1050},
        {joined(cube(0, 10), boxMesh({10, 2, 2}, {20, 8, 8})), 1360, 840}};
    for (const auto& [mesh, volume, area] : cases) {
        inRandomPoses(mesh, 8, [volume = volume, area = area](const Body& body, const glm::dmat4&, double scale) {
            EXPECT_NEAR(body.material().solidity.volume.value_or(0) / std::pow(scale, 3), volume, 0.05);
            EXPECT_NEAR(body.material().area / (scale * scale), area, 0.05);
        });
    }
}

TEST(Union, BuriedFacesAreNoOverhang) {
    const Body table =
        prepareBody(joined(boxMesh({4, 4, 0}, {6, 6, 9}), boxMesh({0, 0, 8}, {10, 10, 10})), Purpose::Measuring);
    EXPECT_NEAR(analyseOverhang(Surfaces(std::array{PlacedBody{&table}}), {0, 0, 1}, 45, {}).area, 96, 1e-4);
}

/// Boxes on a grid have many faces, edges and corners in common. Counting the cells gives the answer.
TEST(Union, BoxesOnAGridAgreeWithTheirCells) {
    Random random(3);
    for (int round = 0; round < 60; ++round) {
        SCOPED_TRACE(round);
        Mesh mesh;
        std::set<std::array<int, 3>> cells;
        const int added = 2 + round % 3;
        for (int box = 0; box < added + round % 2; ++box) {
            const glm::ivec3 low(random.below(4), random.below(4), random.below(4));
            const glm::ivec3 high = low + 2 + glm::ivec3(random.below(3), random.below(3), random.below(3));
            mesh = joined(mesh, boxMesh(low, high));
            for (int i = 0; i < 512; ++i) {
                if (const glm::ivec3 at(i % 8, i / 8 % 8, i / 64);
                    glm::all(glm::greaterThanEqual(at, low)) && glm::all(glm::lessThan(at, high))) {
                    box < added ? void(cells.insert({at.x, at.y, at.z})) : void(cells.erase({at.x, at.y, at.z}));
                }
            }
        }
        const Mesh skin = skinOf(mesh, std::size_t{12} * added).value_or(mesh);
        EXPECT_NEAR(prepareBody(skin, Purpose::Measuring).solidity.volume.value_or(0),
                    static_cast<double>(cells.size()), 1e-4);
    }
}

TEST(Union, ARodThroughAPlateHasOneOutlineAndOneMass) {
    constexpr int sides = 64;
    const double disc = sides * std::sin(2 * std::numbers::pi / sides) / 2 * 9;
    inRandomPoses(joined(boxMesh({-10, -10, 2}, {10, 10, 4}), cylinderMesh(3, 10, sides)), 6,
                  [&](const Body& body, const glm::dmat4& pose, double scale) {
                      const std::array parts{PlacedBody{&body}};
                      const MassProperties mass = massPropertiesOf(parts).value_or(MassProperties());
                      EXPECT_NEAR(mass.volume / std::pow(scale, 3), 800 + 8 * disc, 0.05);
                      EXPECT_NEAR((glm::inverse(pose) * glm::dvec4(mass.centroid, 1)).z,
                                  (800 * 3 + disc * (2 * 1 + 6 * 7)) / (800 + 8 * disc), 1e-3);
                      const Section section = cut(parts, Plane{{0, 0.1, 0}, {0, 1, 0}}.transformed(pose));
                      EXPECT_EQ(section.outlines.size(), 1U);
                      EXPECT_NEAR(section.perimeter / scale, 60, 0.01);
                  });
}

TEST(Union, ShellsThatNestOrOnlyShareAnEdgeAreLeftAsTheyAre) {
    for (const Mesh& mesh :
         {joined(cube(0, 10), boxMesh({10, 10, 2}, {15, 18, 8})), joined(cube(0, 10), reversed(cube(2, 8)))}) {
        const Body body = prepareBody(mesh, Purpose::Measuring);
        EXPECT_EQ(&body.material(), &body);
    }
}

TEST(Union, SeparatePartsSaySoIfTheyInterfere) {
    const Body tube = cadTube(4, 5, 12);
    const Body fitting = cadTube(2, 4, 12);
    const Body tight = cadTube(2, 4.02, 12);
    const glm::dmat4 turned = matrixOf({.rotation = {0, 0, 3}}, {});
    EXPECT_TRUE(overlapAmong(std::array{PlacedBody{&tube}, PlacedBody{&fitting, turned}}).empty());
    EXPECT_FALSE(overlapAmong(std::array{PlacedBody{&tube}, PlacedBody{&tight, turned}}).empty());
    EXPECT_FALSE(overlapAmong(std::array{PlacedBody{&tube}, PlacedBody{&tube}}).empty());
}

} // namespace
} // namespace partscope::test
