#include "analysis/slope/slope_result.h"
#include "tests/support/cad_shapes.h"

#include <glm/ext/matrix_transform.hpp>
#include <gtest/gtest.h>

namespace partscope::test {
namespace {

TEST(Slope, OnlyTheUndersideOfATableTopOverhangsHoweverItIsWoundOrMirrored) {
    const Mesh leg = boxMesh({0, 0, 0}, {2, 2, 9});
    const Mesh top = boxMesh({-4, -4, 10}, {6, 6, 11});
    const Mesh table = joined(leg, top);
    Mesh faulty = table;
    for (Triangle& triangle : faulty.triangles) {
        if (middleOf(faulty.cornersOf(triangle)).z + faulty.origin.z == 10) {
            std::swap(triangle[1], triangle[2]);
        }
    }
    ASSERT_NE(faulty.triangles, table.triangles);
    for (const Mesh& mesh : {table, reversed(table), joined(leg, reversed(top)), faulty, reversed(faulty)}) {
        const Body body = prepareBody(mesh, Purpose::Measuring);
        for (const double scale : {1e-3, -1.0, 1e4}) {
            const std::array parts{
                PlacedBody{&body, glm::scale(glm::dmat4(1), {scale, std::abs(scale), std::abs(scale)})}};
            EXPECT_NEAR(analyseOverhang(Surfaces(parts), {0, 0, 1}, 45).area / (scale * scale), 100, 1e-9);
            EXPECT_NEAR(analyseOverhang(Surfaces(parts), {0, 0, -1}, 45).area / (scale * scale), 4, 1e-9);
        }
    }
}

TEST(Slope, AShellThatIsInsideOutHasNoUndercut) {
    const Body body = prepareBody(joined(boxMesh({0, 0, 0}, {5, 5, 5}), reversed(boxMesh({9, 0, 0}, {12, 5, 5}))),
                                  Purpose::Measuring);
    const SlopeResult draft = analyseDraft(Surfaces(std::array{PlacedBody{&body}}), {0, 0, 1}, 0);
    EXPECT_EQ(draft.undercutArea, 0);
    EXPECT_EQ(draft.verdict, Verdict::Pass);
}

TEST(Slope, ABaseLiesOnThePlateIfItRisesByLessThanALayer) {
    const Body box = prepareBody(boxMesh({0, 0, 0}, {10, 20, 10}), Purpose::Measuring);
    const Surfaces surfaces(std::array{PlacedBody{&box}});
    EXPECT_EQ(analyseOverhang(surfaces, glm::normalize(glm::dvec3(0.001, 0, 10)), 45).area, 0);
    EXPECT_NEAR(analyseOverhang(surfaces, glm::normalize(glm::dvec3(0.1, 0, 10)), 45).area, 200, 1e-9);
}

TEST(Slope, AnOpenSurfaceIsTakenAsItIsWoundWithAWarning) {
    Mesh open = boxMesh({0, 0, 0}, {10, 20, 10});
    open.triangles.pop_back();
    const Body body = prepareBody(open, Purpose::Measuring);
    const Diagnostics warnings = analyseOverhang(Surfaces(std::array{PlacedBody{&body}}), {0, 0, 1}, 45).warnings;
    ASSERT_EQ(warnings.size(), 1U);
    EXPECT_EQ(warnings[0].code, "outside_by_winding");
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
