#include "geometry/body.h"
#include "tests/support/shapes.h"

#include <gtest/gtest.h>

#include <numbers>

namespace partscope::test {
namespace {

Body measured(Mesh mesh) {
    return prepareBody(std::move(mesh), Purpose::Measuring);
}

double volumeOf(Mesh mesh) {
    return measured(std::move(mesh)).solidity.volume.value_or(-1);
}

Mesh cube(double low, double high) {
    return boxMesh(glm::dvec3(low), glm::dvec3(high));
}

TEST(Solidity, ASoupOfTrianglesIsWeldedIntoASolid) {
    const Body body = measured(soupOf(boxMesh({1, 2, 3}, {11, 22, 33})));
    EXPECT_EQ(body.mesh.positions.size(), 8U);
    EXPECT_DOUBLE_EQ(body.area, 2200);
    EXPECT_DOUBLE_EQ(body.solidity.volume.value_or(0), 6000);
    EXPECT_TRUE(body.solidity.facesOutward);
}

TEST(Solidity, ALargeSoupWeldsAcrossItsBlocks) {
    const Body body = measured(soupOf(torusMesh(40, 10, 200)));
    EXPECT_EQ(body.mesh.positions.size(), 200U * 200U);
    const double pappus = 2 * std::numbers::pi * 40 * std::numbers::pi * 100;
    EXPECT_NEAR(body.solidity.volume.value_or(0), pappus, 5e-4 * pappus);
}

TEST(Solidity, VerticesThatDifferByRoundingAreOne) {
    Mesh soup = soupOf(cube(0, 10));
    soup.positions[0].x = 1e-16F;
    soup.positions[3].y = -0.0F;
    soup.positions[7].x = std::nextafter(soup.positions[7].x, 11.0F);
    EXPECT_NEAR(volumeOf(soup), 1000, 1e-3);
}

TEST(Solidity, AGapWiderThanRoundingIsAHole) {
    Mesh soup = soupOf(cube(0, 10));
    soup.positions[0].x = 0.001F;
    EXPECT_EQ(measured(soup).solidity.defect, Defect::Holes);
}

TEST(Solidity, AnOpenMeshHasNoVolumeAndSaysWhere) {
    Mesh open = cube(0, 10);
    open.triangles.erase(open.triangles.begin() + 2, open.triangles.begin() + 4);
    const Solidity solidity = measured(open).solidity;
    EXPECT_FALSE(solidity.volume);
    EXPECT_FALSE(solidity.facesOutward);
    EXPECT_EQ(solidity.defectAt.value_or(glm::dvec3(0)).z, 10);
}

TEST(Solidity, OneReversedFaceWithholdsTheVolume) {
    Mesh mesh = cube(100, 110);
    std::swap(mesh.triangles[0][0], mesh.triangles[0][1]);
    EXPECT_EQ(measured(mesh).solidity.defect, Defect::ReversedFaces);
    EXPECT_EQ(volumeOf(mesh), -1);
}

TEST(Solidity, ASurfaceWrittenTwiceIsNotCountedTwice) {
    EXPECT_EQ(measured(joined(cube(0, 10), cube(0, 10))).solidity.defect, Defect::DoubledFaces);
}

TEST(Solidity, ASheetWithTwoSidesEnclosesNothing) {
    Mesh sheet = cube(0, 10);
    sheet.triangles.resize(2);
    EXPECT_EQ(measured(joined(sheet, reversed(sheet))).solidity.defect, Defect::NoThickness);
}

TEST(Solidity, ShellsAddUpWhicheverWayTheyAreWound) {
    EXPECT_DOUBLE_EQ(volumeOf(reversed(cube(0, 10))), 1000);
    EXPECT_DOUBLE_EQ(volumeOf(joined(cube(0, 10), reversed(cube(20, 25)))), 1125);
    EXPECT_FALSE(measured(reversed(cube(0, 10))).solidity.facesOutward);
}

TEST(Solidity, ACavityIsTakenOffAndAnIslandInItAddedBack) {
    const Mesh hollow = joined(cube(0, 10), reversed(cube(2, 8)));
    EXPECT_DOUBLE_EQ(volumeOf(hollow), 1000 - 216);
    EXPECT_DOUBLE_EQ(volumeOf(reversed(hollow)), 1000 - 216);
    EXPECT_DOUBLE_EQ(volumeOf(joined(hollow, cube(4, 6))), 1000 - 216 + 8);
}

TEST(Solidity, ABodyBuriedInAnotherAddsNothing) {
    EXPECT_DOUBLE_EQ(volumeOf(joined(cube(0, 10), cube(2, 8))), 1000);
}

TEST(Solidity, AShellInTheHoleOfARingIsNotACavity) {
    const Mesh ring = torusMesh(40, 10, 24);
    EXPECT_NEAR(volumeOf(joined(ring, reversed(cube(-2, 2)))), volumeOf(ring) + 64, 1e-6);
}

TEST(Solidity, SolidsThatTouchAlongAnEdgeStillHaveAVolume) {
    EXPECT_DOUBLE_EQ(volumeOf(joined(cube(0, 10), boxMesh({10, 10, 0}, {20, 20, 10}))), 2000);
}

TEST(Bounds, AVertexThatNoTriangleUsesDoesNotCount) {
    Mesh mesh = cube(0, 10);
    mesh.positions.emplace_back(500, 500, 500);
    EXPECT_EQ(measured(mesh).bounds.max, glm::dvec3(10));
}

} // namespace
} // namespace partscope::test
