#include "analysis/mass/mass.h"
#include "tests/support/cad_shapes.h"

namespace partscope::test {
namespace {

glm::dvec3 momentsOfBox(const glm::dvec3& size) {
    return size.x * size.y * size.z * (glm::dot(size, size) - size * size) / 12.0;
}

/// The moments are about the axes of the shape before its pose.
void expectMass(const std::vector<PlacedBody>& parts, const glm::dmat4& pose, double scale, double volume,
                const glm::dvec3& centroid, const glm::dvec3& moments, double tolerance) {
    const auto mass = massPropertiesOf(parts);
    ASSERT_TRUE(mass);
    EXPECT_NEAR(mass->volume / std::pow(scale, 3) / volume, 1, tolerance);
    EXPECT_CLOSE(glm::inverse(pose) * glm::dvec4(mass->centroid, 1), (centroid), 10 * tolerance);
    for (int axis = 0; axis < 3; ++axis) {
        const glm::dvec3 direction = glm::dvec3(pose[axis]) / scale;
        EXPECT_CLOSE(mass->inertia * direction / std::pow(scale, 5) / moments[axis], (direction), tolerance);
    }
    EXPECT_NEAR(mass->principalMoments[0] / std::pow(scale, 5) / std::min({moments.x, moments.y, moments.z}), 1,
                tolerance);
}

TEST(Mass, ACavityIsTakenOffAndABuriedShellAddsNothing) {
    const Mesh hollow = joined(boxMesh({0, 0, 0}, {10, 20, 30}), reversed(boxMesh({2, 5, 5}, {8, 15, 25})));
    for (const Mesh& mesh : {hollow, reversed(hollow), joined(hollow, cube(0.5, 1.5))}) {
        inRandomPoses(mesh, 6, [](const Body& body, const glm::dmat4& pose, double scale) {
            expectMass({{&body}}, pose, scale, 4800, {5, 10, 15},
                       momentsOfBox({10, 20, 30}) - momentsOfBox({6, 10, 20}), 1e-5);
        });
    }
}

TEST(Mass, StretchedAndMirroredPartsAddUpToTheBoxThatTheyMake) {
    const Body unit = prepareBody(cube(0, 1), Purpose::Measuring);
    inRandomPlacements(6, [&](const glm::dmat4& pose, double scale) {
        expectMass(
            {{&unit, pose * matrixOf({.scale = {3, 4, 5}}, {})}, {&unit, pose * matrixOf({.scale = {-1, 4, 5}}, {})}},
            pose, scale, 80, {1, 2, 2.5}, momentsOfBox({4, 4, 5}), 1e-10);
    });
}

TEST(Mass, ACadTubeHasTheInertiaOfItsExactSurfaces) {
    const Body tube = cadTube(3, 5, 12);
    const double volume = std::numbers::pi * 16 * 12;
    const double across = volume * (3 * 34 + 144) / 12;
    inRandomPlacements(4, [&](const glm::dmat4& pose, double scale) {
        expectMass({{&tube, pose}}, pose, scale, volume, {0, 0, 6}, {across, across, volume * 17}, 5e-5);
    });
    EXPECT_TRUE(massPropertiesOf(std::array{PlacedBody{&tube}})->inertiaIsApproximate);
}

TEST(Mass, AnOpenPartHasNone) {
    Mesh mesh = cube(0, 1);
    const Body closed = prepareBody(mesh, Purpose::Measuring);
    mesh.triangles.pop_back();
    const Body open = prepareBody(mesh, Purpose::Measuring);
    EXPECT_FALSE(massPropertiesOf(std::array{PlacedBody{&closed}, PlacedBody{&open}}));
    EXPECT_FALSE(massPropertiesOf({}));
}

} // namespace
} // namespace partscope::test
