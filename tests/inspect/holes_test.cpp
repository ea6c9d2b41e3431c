#include "inspect/holes.h"
#include "tests/inspect/poses.h"

#include <numbers>

namespace partscope::test {
namespace {

/// A profile of (radius, z), anticlockwise, turned about Z.
Mesh turned(const std::vector<glm::dvec2>& profile, std::uint32_t sides) {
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

TEST(Holes, ADrilledHoleIsBlindAndAsDeepAsItsWall) {
    expectHoles(turned({{0, 0}, {20, 0}, {20, 15}, {4, 15}, {3, 14}, {3, 6}, {0, 4.2}}, 36),
                {{{0, 0, 10}, {0, 0, -1}, 6, 8, false}});
}

TEST(Holes, AHoleInThinSheetIsFoundAndAHexagonIsNot) {
    expectHoles(turned({{8, 0}, {20, 0}, {20, 0.5}, {8, 0.5}}, 12), {{{0, 0, 0.25}, {0, 0, 1}, 16, 0.5, true}});
    expectHoles(turned({{8, 0}, {20, 0}, {20, 5}, {8, 5}}, 6), {});
}

TEST(Holes, VerticesLeftInTheMiddleOfAFacetDoNotShrinkTheDiameter) {
    Mesh mesh = turned({{5, 0}, {20, 0}, {20, 15}, {5, 15}}, 48);
    for (std::size_t side = 1; side < 48; side += 2) {
        mesh.positions[4 * side] = (mesh.positions[4 * (side - 1)] + mesh.positions[4 * ((side + 1) % 48)]) / 2.0F;
    }
    expectHoles(mesh, {{{0, 0, 7.5}, {0, 0, 1}, 10, 15, true}});
}

TEST(Holes, TheThroatOfARingIsNoHole) {
    expectHoles(torusMesh(40, 10, 30, 0.1), {});
}

} // namespace
} // namespace partscope::test
