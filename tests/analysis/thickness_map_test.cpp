#include "analysis/thickness/thickness.h"
#include "analysis/thickness/thickness_map.h"
#include "tests/support/cad_shapes.h"

namespace partscope::test {
namespace {

/// How many vertices have another value than `expected(position, normal)`, which may pass on one by giving none.
template <typename Expected>
int wrongIn(const ScalarField& map, double tolerance, const Expected& expected) {
    int wrong = 0;
    for (std::size_t i = 0; i < map.values.size(); ++i) {
        const std::optional<double> value = expected(map.mesh.positions[i], map.mesh.normals[i]);
        wrong += !value || std::abs(map.values[i] / *value - 1) < tolerance ? 0 : 1;
    }
    return wrong;
}

TEST(ThicknessMap, APlateHasItsThreeSizesRightUpToTheRims) {
    const glm::dvec3 size(30, 20, 2);
    inRandomPoses(boxMesh({}, size), 3, [&](const Body& body, const glm::dmat4& pose, double scale) {
        const ScalarField map = thicknessMapOf({&body});
        EXPECT_GT(map.values.size(), 50'000U);
        const glm::dmat3 turn = glm::dmat3(pose) / scale;
        EXPECT_EQ(wrongIn(map, 1e-4,
                          [&](const glm::dvec3&, const glm::dvec3& normal) {
                              return scale * glm::dot(glm::round(glm::abs(normal * turn)), size);
                          }),
                  0);
    });
}

TEST(ThicknessMap, ACadTubeHasItsExactWallEverywhere) {
    const Body tube = cadTube(4, 5, 12);
    const PlacedBody part{&tube, matrixOf({{7, 8, 9}, {10, 20, 30}, {2, 2, -3}}, {})};
    EXPECT_EQ(wrongIn(thicknessMapOf(part), 1e-6,
                      [](const glm::dvec3&, const glm::dvec3& normal) { return std::abs(normal.z) > 0.5 ? 36 : 2; }),
              0);
    for (std::uint32_t triangle = 72; triangle < 144; ++triangle) {
        const auto [a, b, c] = tube.mesh.cornersOf(tube.mesh.triangles[triangle]);
        EXPECT_NEAR(thicknessAt(part, triangle, part.inWorld(0.2 * a + 0.3 * b + 0.5 * c)).value_or(0), 2, 1e-9);
    }
}

TEST(ThicknessMap, BodiesThatTouchAreEachMeasuredWithoutSpeckle) {
    const Mesh stack = joined(boxMesh({0, 0, 0}, {20, 20, 2}), boxMesh({5, 5, 2}, {15, 15, 5}));
    inRandomPoses(stack, 2, [](const Body& body, const glm::dmat4& pose, double scale) {
        const glm::dmat4 back = glm::inverse(pose);
        EXPECT_EQ(wrongIn(thicknessMapOf({&body}), 1e-4,
                          [&](const glm::dvec3& position, const glm::dvec3& normal) {
                              const double z = (back * glm::dvec4(position, 1)).z;
                              const bool isLevel = std::abs(glm::dot(normal, glm::dvec3(pose[2]))) > scale / 2;
                              return isLevel && std::abs(z - 2) > 1 ? std::optional(scale * (z < 1 ? 2 : 3))
                                                                    : std::nullopt;
                          }),
                  0);
    });
}

TEST(ThicknessMap, TheOverlapOfTwoShellsIsNoThinWall) {
    const Body body =
        prepareBody(joined(boxMesh({0, 0, 0}, {20, 20, 2}), boxMesh({5, 5, 1.9}, {15, 15, 5})), Purpose::Measuring);
    EXPECT_NEAR(thicknessOf(std::array{PlacedBody{&body}}, 1).thinnest.value_or(Wall()).thickness, 2, 1e-6);
    EXPECT_EQ(std::ranges::count_if(thicknessMapOf({&body}).values, [](float value) { return value < 1.99F; }), 0);
    EXPECT_NEAR(thicknessAt({&body}, 0, {7, 12, 0}).value_or(0), 5, 1e-6);
}

TEST(ThicknessMap, ARoundedShapeHasAValueAllOver) {
    std::vector<glm::dvec2> profile{{0, -7}};
    for (int i = 1; i < 60; ++i) {
        profile.emplace_back(10 * std::sin(std::numbers::pi * i / 60), -7 * std::cos(std::numbers::pi * i / 60));
    }
    profile.emplace_back(0, 7);
    const Body pebble = prepareBody(turned(profile, 60), Purpose::Measuring);
    const ScalarField map = thicknessMapOf({&pebble}, {}, 10'000);
    EXPECT_LT(map.mesh.triangles.size(), 20'000U);
    const auto chord = [](const glm::dvec3& position, const glm::dvec3&) {
        const glm::dvec3 squares(100, 100, 49);
        const glm::dvec3 normal = glm::normalize(position / squares);
        return 2 * glm::dot(position, normal / squares) / glm::dot(normal, normal / squares);
    };
    EXPECT_EQ(wrongIn(map, 0.05, chord), 0);
}

TEST(ThicknessMap, AnOpenPartHasNoValues) {
    Mesh mesh = cube(0, 10);
    mesh.triangles.pop_back();
    const Body body = prepareBody(mesh, Purpose::Drawing);
    EXPECT_FALSE(thicknessAt({&body}, 0, {2, 5, 0}));
    EXPECT_TRUE(std::ranges::all_of(thicknessMapOf({&body}).values, [](float value) { return std::isnan(value); }));
}

} // namespace
} // namespace partscope::test
