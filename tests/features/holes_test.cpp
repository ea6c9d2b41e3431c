#include "features/holes/holes.h"
#include "tests/support/poses.h"

namespace partscope::test {
namespace {

void expectHoles(const Mesh& mesh, const std::vector<Hole>& expected) {
    inRandomPoses(mesh, 12, [&](const Body& body, const glm::dmat4& pose, double scale) {
        const std::vector<Hole> holes = holesOf(std::array{PlacedBody{&body}});
        ASSERT_EQ(holes.size(), expected.size());
        for (std::size_t i = 0; i < holes.size(); ++i) {
            EXPECT_NEAR(holes[i].diameter / scale, expected[i].diameter, 1e-4);
            EXPECT_NEAR(holes[i].depth / scale, expected[i].depth, 1e-3);
            EXPECT_CLOSE(glm::inverse(pose) * glm::dvec4(holes[i].centre, 1), (expected[i].centre), 1e-3);
            EXPECT_EQ(holes[i].through, expected[i].through);
            const double agreement = glm::dot(holes[i].direction, glm::dmat3(pose) * expected[i].direction) / scale;
            EXPECT_NEAR(expected[i].through ? std::abs(agreement) : agreement, 1, 1e-8);
        }
    });
}

TEST(Holes, ACounterboreIsTwoAndTheOutsideIsNone) {
    const Mesh mesh = turned({{5, 0}, {20, 0}, {20, 15}, {9, 15}, {9, 11}, {5, 11}}, 24);
    const std::vector<Hole> expected{{{0, 0, 5.5}, {0, 0, 1}, 10, 11, true}, {{0, 0, 13}, {0, 0, -1}, 18, 4, false}};
    expectHoles(mesh, expected);
    expectHoles(reversed(mesh), expected);
}

TEST(Holes, OnlyAFloorThatANarrowerHoleGoesOnFromMakesACounterbore) {
    const auto expectWiderOne = [](const Mesh& mesh, bool counterbore) {
        inRandomPoses(mesh, 4, [&](const Body& body, const glm::dmat4& /*pose*/, double /*scale*/) {
            const std::vector<Hole> holes = holesOf(std::array{PlacedBody{&body}});
            ASSERT_EQ(holes.size(), 2);
            EXPECT_FALSE(holes[0].counterbore);
            EXPECT_EQ(holes[1].counterbore, counterbore);
        });
    };
    expectWiderOne(turned({{5, 0}, {20, 0}, {20, 15}, {9, 15}, {9, 11}, {5, 11}}, 24), true);
    // A blind hole under a conical floor.
    expectWiderOne(turned({{0, 0}, {20, 0}, {20, 15}, {9, 15}, {9, 11}, {5, 9}, {5, 3}, {0, 3}}, 24), true);
    // Two blind holes from opposite sides, with 1 mm between their floors.
    expectWiderOne(turned({{0, 10}, {5, 10}, {5, 0}, {20, 0}, {20, 15}, {9, 15}, {9, 11}, {0, 11}}, 24), false);
}

TEST(Holes, AGrooveIsPartOfItsBore) {
    const std::vector<Hole> blind{{{0, 0, 20}, {0, 0, -1}, 20, 20, false}};
    expectHoles(
        turned({{0, 0}, {20, 0}, {20, 30}, {10, 30}, {10, 26}, {11, 26}, {11, 24}, {10, 24}, {10, 10}, {0, 10}}, 40),
        blind);
    expectHoles(turned({{0, 0}, {20, 0}, {20, 30}, {10, 30}, {10, 12}, {11, 12}, {11, 10}, {0, 10}}, 40), blind);
    expectHoles(turned({{10, 0}, {20, 0}, {20, 30}, {10, 30}, {10, 26}, {11, 26}, {11, 24}, {10, 24}}, 40),
                {{{0, 0, 15}, {0, 0, 1}, 20, 30, true}});
}

TEST(Holes, ADrilledHoleIsBlindAndAsDeepAsItsWall) {
    expectHoles(turned({{0, 0}, {20, 0}, {20, 15}, {4, 15}, {3, 14}, {3, 6}, {0, 4.2}}, 36),
                {{{0, 0, 10}, {0, 0, -1}, 6, 8, false}});
}

TEST(Holes, AHoleInThinSheetIsFoundAndAHexagonIsNot) {
    expectHoles(turned({{8, 0}, {20, 0}, {20, 0.5}, {8, 0.5}}, 12), {{{0, 0, 0.25}, {0, 0, 1}, 16, 0.5, true}});
    expectHoles(turned({{8, 0}, {20, 0}, {20, 5}, {8, 5}}, 6), {});
}

TEST(Holes, ATeardropIsAsWideAsItsArc) {
    Mesh mesh = turned({{5, 0}, {20, 0}, {20, 15}, {5, 15}}, 48);
    for (std::size_t side = 1; side < 12; ++side) {
        for (const std::size_t corner : {0U, 3U}) {
            glm::vec3& at = mesh.positions[4 * side + corner];
            at = {glm::vec2(at) * 5.0F / std::max(at.x, at.y), at.z};
        }
    }
    expectHoles(mesh, {{{0, 0, 7.5}, {0, 0, 1}, 10, 15, true}});
}

TEST(Holes, VerticesLeftInTheMiddleOfAFacetDoNotShrinkTheDiameter) {
    Mesh mesh = turned({{5, 0}, {20, 0}, {20, 15}, {5, 15}}, 48);
    for (std::size_t side = 1; side < 48; side += 2) {
        mesh.positions[4 * side] = (mesh.positions[4 * (side - 1)] + mesh.positions[4 * ((side + 1) % 48)]) / 2.0F;
    }
    expectHoles(mesh, {{{0, 0, 7.5}, {0, 0, 1}, 10, 15, true}});
}

TEST(Holes, BodiesThatTouchInOneMeshHaveAHoleEach) {
    const Mesh lower = turned({{5, 0}, {20, 0}, {20, 4}, {5, 4}}, 24);
    for (const std::uint32_t sides : {24U, 31U}) {
        const Mesh stack = joined(lower, turned({{5, 4}, {12, 4}, {12, 10}, {5, 10}}, sides));
        inRandomPoses(stack, 6, [](const Body& body, const glm::dmat4&, double scale) {
            const std::vector<Hole> holes = holesOf(std::array{PlacedBody{&body}});
            ASSERT_EQ(holes.size(), 2U);
            EXPECT_NEAR(std::min(holes[0].depth, holes[1].depth) / scale, 4, 1e-3);
            EXPECT_NEAR(std::max(holes[0].depth, holes[1].depth) / scale, 6, 1e-3);
        });
    }
}

TEST(Holes, ARoundedHoleInADenseSurfaceIsFoundInItsPart) {
    // A ring whose section is a stadium: all of it is one smooth stretch.
    std::vector<glm::dvec2> profile;
    for (int i = 0; i < 302; ++i) {
        const double angle = std::numbers::pi * (i < 151 ? i : i - 1) / 150;
        profile.emplace_back(8 + 3 * std::cos(angle), 3 * std::sin(angle) + (i < 151 ? 1 : -1));
    }
    const Body block = prepareBody(cube(0, 1), Purpose::Measuring);
    const Body ring = prepareBody(turned(profile, 90), Purpose::Measuring);
    const std::vector<Hole> holes = holesOf(std::array{PlacedBody{&block}, PlacedBody{&ring}});
    ASSERT_EQ(holes.size(), 1U);
    EXPECT_NEAR(holes[0].diameter, 10, 1e-3);
    EXPECT_EQ(holes[0].part, 1U);
}

TEST(Holes, TheThroatOfARingIsNoHole) {
    expectHoles(torusMesh(40, 10, 30, 0.1), {});
}

} // namespace
} // namespace partscope::test
