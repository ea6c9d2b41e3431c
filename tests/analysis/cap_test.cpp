#include "analysis/section/cap.h"
#include "tests/support/cad_shapes.h"

namespace partscope::test {
namespace {

double areaOf(const Cap& cap, const Plane& plane) {
    double area = 0;
    for (const auto& [a, b, c] : cap.triangles) {
        area += glm::dot(glm::cross(b - a, c - a), plane.normal) / 2;
    }
    return area;
}

double lengthOf(const Cap& cap) {
    double length = 0;
    for (const auto& outline : cap.outlines) {
        for (std::size_t i = 1; i < outline.size(); ++i) {
            length += glm::distance(outline[i - 1], outline[i]);
        }
    }
    return length;
}

/// With the pose in the vertices, and with it in the placement.
void expectCap(const Mesh& mesh, const Plane& plane, double area, std::optional<double> length = {}) {
    const auto check = [&](const PlacedBody& part, const glm::dmat4& pose, double scale) {
        const Plane posed = plane.transformed(pose);
        const Cap cap = capOf(part, posed);
        EXPECT_NEAR(areaOf(cap, posed) / (scale * scale), area, 0.01);
        if (length) {
            EXPECT_NEAR(lengthOf(cap) / scale, *length, 0.01);
        }
    };
    inRandomPoses(mesh, 8,
                  [&](const Body& body, const glm::dmat4& pose, double scale) { check({&body}, pose, scale); });
    const Body body = prepareBody(mesh, Purpose::Drawing);
    check({&body}, glm::dmat4(1), 1);
    inRandomPlacements(4, [&](const glm::dmat4& pose, double scale) { check({&body, pose}, pose, scale); });
}

const Plane level{{0, 0, 5}, {0, 0, 1}};

Mesh hollowCube() {
    return joined(cube(0, 10), reversed(cube(2, 8)));
}

TEST(Cap, ACavityStaysOpenWhicheverWayTheMeshFaces) {
    expectCap(hollowCube(), level, 64, 64);
    expectCap(reversed(hollowCube()), level, 64, 64);
}

TEST(Cap, ShellsThatOverlapOrTouchAreFilledAsOne) {
    expectCap(joined(cube(0, 10), cube(4, 14)), level, 164);
    expectCap(joined(cube(0, 10), cube(2, 8)), level, 100);
    expectCap(joined(cube(0, 10), boxMesh({10, 0, 0}, {15, 10, 10})), level, 150);
}

TEST(Cap, GapsAreBridgedAndLeftOutOfTheOutline) {
    Mesh mesh = hollowCube();
    mesh.triangles.erase(mesh.triangles.begin() + 18);
    mesh.triangles.erase(mesh.triangles.begin() + 4, mesh.triangles.begin() + 6);
    expectCap(mesh, level, 64, 51);
}

TEST(Cap, FlippedAndDoubledTrianglesChangeNothing) {
    Mesh mesh = hollowCube();
    for (const std::size_t i : {4U, 5U, 7U, 8U, 9U, 10U}) {
        std::swap(mesh.triangles[i][0], mesh.triangles[i][1]);
    }
    expectCap(mesh, level, 64, 64);
    mesh = hollowCube();
    mesh.triangles.push_back(mesh.triangles[5]);
    expectCap(mesh, level, 64);
}

TEST(Cap, ASheetHasAnOutlineAndNoFill) {
    Mesh sheet = cube(0, 10);
    sheet.triangles = {sheet.triangles[4], sheet.triangles[5], sheet.triangles[8], sheet.triangles[9]};
    expectCap(sheet, level, 0, 20);
}

TEST(Cap, PlanesThroughVerticesAndAlongFacesCoverWhatIsKept) {
    const glm::dvec3 diagonal = glm::normalize(glm::dvec3(1));
    expectCap(cube(0, 10), {{10, 0, 0}, diagonal}, 50 * std::sqrt(3), 30 * std::sqrt(2));
    expectCap(cube(0, 10), {{10, 10, 10}, diagonal}, 0, 0);
    expectCap(cube(0, 10), {{0, 0, 10}, {0, 0, 1}}, 100, 40);
    expectCap(cube(0, 10), {{0, 0, 0}, {0, 0, 1}}, 0, 0);
    expectCap(hollowCube(), {{0, 0, 8}, {0, 0, 1}}, 64, 64);
}

TEST(Cap, ARingOfManyLeavesGivesItsAnnulus) {
    const Body ring = prepareBody(torusMesh(40, 10, 100), Purpose::Drawing);
    const Cap cap = capOf({&ring}, {});
    EXPECT_NEAR(areaOf(cap, {}), 50 * std::sin(std::numbers::pi / 50) * (50 * 50 - 30 * 30), 0.01);
    ASSERT_EQ(cap.outlines.size(), 2U);
    EXPECT_EQ(cap.outlines[0].front(), cap.outlines[0].back());
}

} // namespace
} // namespace partscope::test
