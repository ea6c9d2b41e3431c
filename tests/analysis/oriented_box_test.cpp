#include "analysis/mass/oriented_box.h"
#include "geometry/extent.h"
#include "tests/support/cad_shapes.h"

namespace partscope::test {
namespace {

void expectSize(const Mesh& mesh, const glm::dvec3& size) {
    inRandomPoses(mesh, 6, [&](const Body& body, const glm::dmat4&, double scale) {
        const OrientedBox box = smallestBoxOf(std::array{PlacedBody{&body}});
        EXPECT_CLOSE(box.size / scale, (size), 1e-4);
        EXPECT_NEAR(glm::determinant(box.axes), 1, 1e-9);
        EXPECT_FALSE(box.approximate);
        for (const glm::vec3& position : body.mesh.positions) {
            const glm::dvec3 beyond = glm::abs((glm::dvec3(position) - box.centre) * box.axes) - box.size / 2.0;
            EXPECT_LT(std::max({beyond.x, beyond.y, beyond.z}), 1e-9 * scale);
        }
    });
}

Body cloudOf(const std::vector<glm::vec3>& points) {
    return prepareBody({.positions = points}, Purpose::Measuring);
}

TEST(SmallestBox, OfABoxIsItself) {
    expectSize(boxMesh({0, 0, 0}, {3, 20, 7}), {20, 7, 3});
}

TEST(SmallestBox, OfARegularTetrahedronIsTheCubeAroundIt) {
    Mesh mesh = cube(0, 10);
    mesh.triangles = {{0, 3, 5}, {0, 5, 6}, {0, 6, 3}, {3, 6, 5}};
    expectSize(mesh, {10, 10, 10});
}

TEST(SmallestBox, OfAFlatSheetHasTheLeastArea) {
    Mesh mesh = boxMesh({0, 0, 0}, {4, 9, 1});
    mesh.triangles.resize(2);
    expectSize(mesh, {9, 4, 0});
}

TEST(SmallestBox, OfPointsOnALineOrAtOnePlaceHasNoWidth) {
    const auto sizeOf = [](const Body& body) { return smallestBoxOf(std::array{PlacedBody{&body}}).size; };
    EXPECT_CLOSE(sizeOf(cloudOf({{0, 0, 0}, {1, 2, 2}, {2, 4, 4}, {3, 6, 6}, {4, 8, 8}})), (12, 0, 0), 1e-5);
    EXPECT_CLOSE(sizeOf(cloudOf({{0, 0, 1}, {3, 4, 1}})), (5, 0, 0), 1e-5);
    EXPECT_CLOSE(sizeOf(cloudOf({{1, 2, 3}})), (0, 0, 0), 1e-12);
}

TEST(SmallestBox, OfRandomCloudsIsNoLargerThanInAnyRandomDirection) {
    Random random(5);
    for (int round = 0; round < 6; ++round) {
        std::vector<glm::vec3> points(5 + 4 * round * round);
        std::ranges::generate(points, [&] { return random.within(1) * glm::dvec3(10, 8, 7); });
        const Body cloud = cloudOf(points);
        const glm::dvec3 size = smallestBoxOf(std::array{PlacedBody{&cloud}}).size;
        for (int trial = 0; trial < 2000; ++trial) {
            const glm::dvec3 other = boundsOf(cloud.mesh, matrixOf({.rotation = random.within(180)}, {})).size();
            ASSERT_LE(size.x * size.y * size.z, other.x * other.y * other.z);
        }
    }
}

TEST(SmallestBox, OfCadRodsHasTheirTrueDiameter) {
    const Body rod = cadTube(0, 5, 12, 37);
    const Body pin = cadTube(0, 1, 3);
    inRandomPlacements(3, [&](const glm::dmat4& pose, double scale) {
        const glm::dmat4 askew = pose * matrixOf({{0, 0, 5}, {20, 30, 40}}, {});
        const OrientedBox box = smallestBoxOf(std::array{PlacedBody{&pin, askew}, PlacedBody{&rod, pose}});
        EXPECT_CLOSE(box.size / scale, (12, 10, 10), 1e-5);
        EXPECT_CLOSE(glm::inverse(pose) * glm::dvec4(box.centre, 1), (0, 0, 6), 1e-5);
        EXPECT_FALSE(box.approximate);
    });
}

} // namespace
} // namespace partscope::test
