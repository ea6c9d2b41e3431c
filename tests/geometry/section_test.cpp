#include "geometry/slice/section.h"
#include "tests/support/poses.h"

#include "geometry/slice/delaunay.h"
#include "geometry/slice/polygon.h"
#include <numbers>

namespace partscope::test {
namespace {

void expectCut(const Mesh& mesh, const Plane& plane, std::size_t outlines, double perimeter,
               std::optional<double> area) {
    inRandomPoses(mesh, 12, [&](const Body& body, const glm::dmat4& pose, double scale) {
        for (const double side : {1, -1}) {
            const Plane posed{pose * glm::dvec4(plane.point, 1),
                              side * glm::normalize(glm::dmat3(pose) * plane.normal)};
            const Section section = cut(std::array{PlacedBody{&body}}, posed);
            EXPECT_EQ(section.outlines.size(), outlines);
            EXPECT_NEAR(section.perimeter / scale, perimeter, 1e-5 * perimeter);
            ASSERT_EQ(section.area.has_value(), area.has_value());
            EXPECT_NEAR(section.area.value_or(0) / (scale * scale), area.value_or(0), 1e-5 * area.value_or(0));
        }
    });
}

TEST(Section, ACubeCutAcrossItsDiagonalIsARegularHexagon) {
    expectCut(cube(0, 10), {{5, 5, 5}, {1, 1, 1}}, 1, 6 * std::sqrt(50), 1.5 * std::sqrt(3) * 50);
}

TEST(Section, APlaneThroughVerticesOrEdgesGivesTheWholeCut) {
    expectCut(cube(0, 10), {{10, 0, 0}, {1, 1, 1}}, 1, 3 * std::sqrt(200), std::sqrt(3) / 4 * 200);
    expectCut(cube(0, 10), {{0, 0, 0}, {1, -1, 0}}, 1, 20 + 2 * std::sqrt(200), 10 * std::sqrt(200));
}

TEST(Section, AFaceInThePlaneBelongsToTheCutFromEitherSide) {
    expectCut(cube(0, 10), {{0, 0, 10}}, 1, 40, 100);
    expectCut(reversed(cube(0, 10)), {{0, 0, 0}}, 1, 40, 100);
    expectCut(joined(cube(0, 10), boxMesh({20, 0, 10}, {25, 5, 15})), {{0, 0, 10}}, 2, 60, 125);
}

TEST(Section, APlaneThatMissesOrOnlyTouchesCutsNothing) {
    expectCut(cube(0, 10), {{0, 0, 11}}, 0, 0, 0);
    expectCut(cube(0, 10), {{0, 0, 0}, {1, 1, 0}}, 0, 0, 0);
    expectCut(cube(0, 10), {{0, 0, 0}, {1, 1, 1}}, 0, 0, 0);
}

TEST(Section, HolesAreTakenOffAndIslandsInThemAdded) {
    const double sine = std::sin(std::numbers::pi / 24);
    expectCut(torusMesh(40, 10, 24), {}, 2, 48 * sine * (50 + 30),
              12 * std::sin(std::numbers::pi / 12) * (50 * 50 - 30 * 30));
    expectCut(joined(joined(cube(0, 10), reversed(cube(2, 8))), cube(4, 6)), {{0, 0, 5}}, 3, 40 + 24 + 8, 100 - 36 + 4);
}

TEST(Section, ReversedFacesDoNotChangeTheAreaAndAGapWithholdsIt) {
    Mesh mesh = cube(0, 10);
    std::swap(mesh.triangles[4][0], mesh.triangles[4][1]);
    expectCut(mesh, {{0, 0, 5}}, 1, 40, 100);
    mesh.triangles.erase(mesh.triangles.begin() + 4, mesh.triangles.begin() + 6);
    expectCut(mesh, {{0, 0, 5}}, 1, 30, std::nullopt);
}

TEST(Section, IsTheSameWhateverTheBodyWasPreparedFor) {
    const Body measured = prepareBody(torusMesh(40, 10, 100, 0.1), Purpose::Measuring);
    const Body drawn = prepareBody(torusMesh(40, 10, 100, 0.1), Purpose::Drawing);
    const Section first = cut(std::array{PlacedBody{&measured}}, {{0, 0, 1}});
    const Section second = cut(std::array{PlacedBody{&drawn}}, {{0, 0, 1}});
    ASSERT_EQ(first.outlines.size(), 2U);
    ASSERT_EQ(second.outlines.size(), 2U);
    EXPECT_EQ(first.outlines[0].points, second.outlines[0].points);
}

TEST(Section, StretchedAndMirroredPartsAreCutAsPlaced) {
    const Body body = prepareBody(joined(cube(0, 10), reversed(cube(2, 8))), Purpose::Measuring);
    const std::array parts{PlacedBody{&body, matrixOf({.scale = {-2, 3, 1}}, {})},
                           PlacedBody{&body, matrixOf({{50, 0, 0}}, {})}};
    EXPECT_NEAR(cut(parts, {{0, 0, 5}}).area.value_or(0), 6 * 64 + 64, 1e-9);
}

TEST(Delaunay, AFanBecomesTrianglesWithEmptyCircles) {
    Random random(5);
    std::vector<glm::dvec2> points;
    std::vector<Triangle> triangles;
    for (std::uint32_t i = 0; i < 60; ++i) {
        const double angle = 0.1 * (i + random.between(0, 0.9));
        points.emplace_back(5 * std::cos(angle), std::sin(angle));
        if (i >= 2) {
            triangles.push_back({0, i - 1, i});
        }
    }
    makeDelaunay(points, triangles);
    ASSERT_EQ(triangles.size(), 58U);
    for (const auto& [a, b, c] : triangles) {
        EXPECT_GT(signedAreaOf({points[a], points[b], points[c], points[a]}), 0);
        for (const glm::dvec2& other : points) {
            const auto lifted = [&](const glm::dvec2& point) {
                return glm::dvec3(point - other, glm::dot(point - other, point - other));
            };
            EXPECT_LT(glm::determinant(glm::dmat3(lifted(points[a]), lifted(points[b]), lifted(points[c]))), 1e-9);
        }
    }
}

} // namespace
} // namespace partscope::test
