#include "geometry/body.h"
#include "geometry/placement.h"
#include "geometry/query/ray_cast.h"
#include "tests/support/shapes.h"

#include <gtest/gtest.h>

namespace partscope::test {
namespace {

TEST(RayCast, PicksEqualBruteForce) {
    const Body body = prepareBody(torusMesh(40, 12, 70, 0.1), Purpose::Navigating);
    ASSERT_GT(body.index.leafCount(), 4U);
    Random random(1);
    int hits = 0;
    for (int round = 0; round < 60; ++round) {
        const glm::dmat4 transform = matrixOf({random.within(1e4), random.within(180), {1.5, -0.7, 2}}, glm::dvec3(0));
        const glm::dvec3 from = random.within(90);
        const Ray local{from, random.within(30) - from};
        std::optional<double> nearest;
        for (const Triangle& triangle : body.mesh.triangles) {
            if (const auto t = intersect(local, body.mesh.cornersOf(triangle)); t && (!nearest || t < nearest)) {
                nearest = t;
            }
        }
        const auto hit = firstHit(body.mesh, body.index, transform, {local.transformed(transform)});
        ASSERT_EQ(hit.has_value(), nearest.has_value()) << round;
        if (hit) {
            EXPECT_NEAR(hit->t, *nearest, 1e-9);
            ++hits;
        }
    }
    EXPECT_GT(hits, 20);
}

TEST(RayCast, ARayAlongASharedEdgeDoesNotSlipThrough) {
    const Body body = prepareBody(boxMesh({0, 0, 0}, {10, 10, 10}), Purpose::Drawing);
    for (int step = 0; step <= 30; ++step) {
        const double along = step / 3.0;
        const auto hit = firstHit(body.mesh, body.index, glm::dmat4(1), {{{along, along, 50}, {0, 0, -1}}});
        ASSERT_TRUE(hit);
        EXPECT_DOUBLE_EQ(hit->point.z, 10);
    }
}

TEST(RayCast, ACloudGivesItsNearestPointWithinTheBeam) {
    Mesh cloud{.origin = {5e6, 0, 0}};
    Random random(2);
    for (int i = 0; i < 9000; ++i) {
        cloud.positions.emplace_back(random.within(20));
    }
    const Body body = prepareBody(cloud, Purpose::Navigating);
    for (int round = 0; round < 40; ++round) {
        const glm::dvec3 aim = random.within(18);
        double highest = -100;
        for (const glm::dvec3 point : cloud.positions) {
            if (std::hypot(point.x - aim.x, point.y - aim.y) <= 1.5) {
                highest = std::max(highest, point.z);
            }
        }
        const auto hit = firstHit(body.mesh, body.index, glm::dmat4(1), {{{5e6 + aim.x, aim.y, 50}, {0, 0, -1}}, 1.5});
        ASSERT_TRUE(hit);
        EXPECT_DOUBLE_EQ(hit->point.z, highest);
    }
}

TEST(Bvh, FindsTheNearestPairOfBoxesFarFromZero) {
    const auto rowAt = [](double height) {
        return [height](std::uint32_t i) {
            const glm::dvec3 point(1e9 + i, 0, height * (1 + std::abs(i - 37.0)));
            return Box{point, point};
        };
    };
    const Bvh above(100, rowAt(1));
    const Bvh below(100, rowAt(-1));
    double reach = INFINITY;
    int visits = 0;
    above.pairsWith(below, reach, [&](std::uint32_t one, std::uint32_t other) {
        ++visits;
        reach = std::min(reach, rowAt(1)(one).gapTo(rowAt(-1)(other)));
    });
    EXPECT_EQ(reach, 2);
    EXPECT_LT(visits, 20);
}

} // namespace
} // namespace partscope::test
