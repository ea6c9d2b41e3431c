#include "tests/compare/made_scans.h"
#include "tests/support/poses.h"

#include <glm/gtx/transform.hpp>

namespace partscope::test {
namespace {

double distanceToBox(const glm::dvec3& point, const glm::dvec3& low, const glm::dvec3& high) {
    const glm::dvec3 beyond = glm::max(low - point, point - high);
    return glm::length(glm::max(beyond, 0.0)) + std::min(0.0, std::max({beyond.x, beyond.y, beyond.z}));
}

/// By the solid angles of all triangles (Van Oosterom and Strackee).
bool isInside(const Mesh& mesh, const glm::dvec3& point) {
    double angle = 0;
    for (const Triangle& triangle : mesh.triangles) {
        auto corners = mesh.cornersOf(triangle);
        for (glm::dvec3& corner : corners) {
            corner = glm::normalize(corner - point);
        }
        const auto [a, b, c] = corners;
        angle += 2 * std::atan2(glm::dot(a, glm::cross(b, c)), 1 + glm::dot(a, b) + glm::dot(b, c) + glm::dot(c, a));
    }
    return angle > 6;
}

TEST(Nominal, DistancesEqualBruteForceInAnyPoseAndScale) {
    Random random(1);
    inRandomPoses(torusMesh(10, 4, 14, 0.3), 6, [&](const Body& body, const glm::dmat4& pose, double scale) {
        const std::array parts{PlacedBody{&body}};
        const Nominal nominal(parts);
        for (int i = 0; i < 150; ++i) {
            const glm::dvec3 point = movedBy(pose, random.within(i % 10 == 0 ? 1e4 : 15));
            const NominalPoint foot = *nominal.closestTo(point);
            EXPECT_NEAR(std::abs(foot.distance), glm::distance(nearestTo(parts, point).point, point), 1e-10 * scale);
            EXPECT_EQ(foot.distance < 0, isInside(body.mesh, point));
            EXPECT_CLOSE(foot.point + foot.distance * foot.normal, (point), 1e-9 * scale);
            EXPECT_CLOSE(closestOnTriangle(body.mesh.cornersOf(body.mesh.triangles[foot.on.triangle]), point),
                         (foot.point), 1e-9 * scale);
        }
    });
}

TEST(Nominal, SignsAreRightAroundKnifeEdgesAndSpikes) {
    const std::vector<Triangle> sides{{0, 2, 1}, {0, 1, 3}, {1, 2, 3}, {2, 0, 3}};
    Random random(2);
    for (const glm::vec3 tip : {glm::vec3(0.3, 0.3, 0.004), glm::vec3(4, 5, 30), glm::vec3(-3, -2, 0.1)}) {
        const Mesh mesh{.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, tip}, .triangles = sides};
        const MadeNominal design(mesh);
        for (int i = 0; i < 500; ++i) {
            const glm::dvec3 point = glm::dvec3(mesh.positions[i % 4]) + random.within(i % 3 == 0 ? 0.01 : 1);
            EXPECT_EQ(design.nominal.closestTo(point)->distance < 0, isInside(mesh, point));
        }
    }
}

TEST(Nominal, PointsBesideEdgesAndCornersAreOutside) {
    const MadeNominal design(soupOf(cube(0, 1)));
    EXPECT_NEAR(design.nominal.closestTo({-1, -1, 0})->distance, std::sqrt(2), 1e-12);
    EXPECT_NEAR(design.nominal.closestTo({2, 2, 2})->distance, std::sqrt(3), 1e-12);
    EXPECT_NEAR(design.nominal.closestTo({0.5, 0.5, 1 + 3e-6})->distance, 3e-6, 1e-14);
    EXPECT_NEAR(design.nominal.closestTo({0.5, 0.5, 1 - 3e-6})->distance, -3e-6, 1e-14);
    EXPECT_EQ(design.nominal.closestTo({1, 1, 1})->distance, 0);
    EXPECT_CLOSE(design.nominal.closestTo({1, 1, 1})->normal, (1 / std::sqrt(3)), 1e-12);
    EXPECT_FALSE(design.nominal.closestTo({0.5, 0.5, 3}, 1.9));
    EXPECT_TRUE(design.nominal.closestTo({0.5, 0.5, 3}, 2));
}

TEST(Nominal, MirroredStretchedInsideOutAndDistantPartsKeepTheirOutside) {
    Random random(3);
    const glm::dvec3 far(4e6, -5e6, 1e5);
    for (const Mesh& mesh : {cube(-1, 1), reversed(cube(-1, 1))}) {
        for (const glm::dvec3 scale : {glm::dvec3(2), glm::dvec3(-1, 2, 3)}) {
            const MadeNominal design(mesh, glm::translate(far) * glm::scale(scale));
            EXPECT_TRUE(design.nominal.hasInside());
            for (int i = 0; i < 100; ++i) {
                const glm::dvec3 offset = random.within(4);
                EXPECT_NEAR(design.nominal.closestTo(far + offset)->distance,
                            distanceToBox(offset, -glm::abs(scale), glm::abs(scale)), 1e-8);
            }
        }
    }
}

TEST(Nominal, APointInEitherOfTwoTouchingPartsIsInside) {
    const Body body = prepareBody(cube(0, 1), Purpose::Measuring);
    const Nominal nominal(std::array{PlacedBody{&body}, PlacedBody{&body, glm::translate(glm::dvec3(1, 0, 0))}});
    for (const std::uint32_t part : {0U, 1U}) {
        const NominalPoint foot = *nominal.closestTo({part == 0 ? 0.9 : 1.1, 0.4, 0.5});
        EXPECT_NEAR(foot.distance, -0.1, 1e-12);
        EXPECT_EQ(foot.on.part, part);
    }
    EXPECT_NEAR(nominal.closestTo({1, 0.5, 1.25})->distance, 0.25, 1e-12);
}

TEST(Nominal, SaysWhenItHasNoInsideOrNoSurface) {
    const MadeNominal sheet(Mesh{.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, .triangles = {{0, 1, 2}}});
    EXPECT_FALSE(sheet.nominal.hasInside());
    EXPECT_NEAR(sheet.nominal.closestTo({-3, 0.5, 4})->distance, 5, 1e-12);
    EXPECT_NEAR(sheet.nominal.closestTo({-3, 0.5, -4})->distance, -5, 1e-12);
    EXPECT_FALSE(MadeNominal(joined(cube(0, 2), reversed(cube(3, 4)))).nominal.hasInside());

    EXPECT_TRUE(MadeNominal(Mesh{.positions = {{0, 0, 0}, {1, 0, 0}}}).nominal.empty());
    EXPECT_TRUE(
        MadeNominal(Mesh{.positions = {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}}, .triangles = {{0, 1, 2}}}).nominal.empty());
}

} // namespace
} // namespace partscope::test
