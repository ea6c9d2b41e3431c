#include "geometry/parallel.h"
#include "geometry/query/surface_query.h"
#include "geometry/query/surface_sample.h"
#include "geometry/vectors.h"
#include "tests/support/cad_shapes.h"

namespace partscope::test {
namespace {

TEST(BodyLends, OneTopologyToTasksThatAskAtOnce) {
    const Body body = prepareBody(torusMesh(40, 10, 200), Purpose::Measuring);
    std::vector<const void*> seen(64);
    forEachBlock(seen.size(), 1, {}, [&](std::size_t i, std::size_t) { seen[i] = &body.neighbours(); });
    EXPECT_EQ(std::ranges::count(seen, seen.front()), 64);
    // A torus has no rim.
    EXPECT_TRUE(std::ranges::none_of(
        body.neighbours(), [](const Triangle& next) { return std::ranges::count(next, Topology::none) > 0; }));
}

TEST(BodyLends, AWholeBvhAfterACancelledAttempt) {
    const Body body = prepareBody(torusMesh(40, 10, 50), Purpose::Measuring);
    std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(std::ignore = body.fineBvh({stop.get_token(), {}}), Cancelled);
    std::size_t count = 0;
    body.fineBvh().around({}, INFINITY, [&](std::uint32_t) { ++count; });
    EXPECT_EQ(count, 2U * 50 * 50);
}

TEST(NearestTo, EqualsBruteForceOnAStretchedPart) {
    const Body body = prepareBody(torusMesh(40, 12, 70, 0.1), Purpose::Measuring);
    Random random(1);
    for (int round = 0; round < 12; ++round) {
        const PlacedBody part{&body, matrixOf({random.within(1e4), random.within(180), {3, -0.2, 1}}, {})};
        const glm::dvec3 point = movedBy(part.transform, random.within(60));
        double least = INFINITY;
        for (const Triangle& triangle : body.mesh.triangles) {
            least = std::min(least, glm::distance(closestOnTriangle(part.cornersInWorld(triangle), point), point));
        }
        EXPECT_DOUBLE_EQ(glm::distance(nearestTo({&part, 1}, point).point, point), least);
    }
}

TEST(Bvh, VisitsAHandfulOfManyTriangles) {
    const Body body = prepareBody(torusMesh(40, 10, 200), Purpose::Measuring);
    int visits = 0;
    body.fineBvh().around({50, 0, 0}, 0.01, [&](std::uint32_t) { ++visits; });
    EXPECT_GT(visits, 0);
    body.fineBvh().along({{40, 0, 1e9}, {0, 0, -1}}, 0, [&](std::uint32_t) { ++visits; });
    EXPECT_LT(visits, 200);
}

TEST(SurfaceQuery, ARimIsExactHoweverRoughlyItWasTraced) {
    const Body tube = cadTube(5, 9, 8, 12);
    const SurfaceQuery query(std::array{PlacedBody{&tube}}, 1e-3);
    for (double angle = 0.01; angle < 1; angle += 0.07) {
        const glm::dvec2 way(std::cos(angle), std::sin(angle));
        EXPECT_NEAR(query.footOf({9.03 * way, 8.04})->distance, 0.05, 1e-5);
        EXPECT_NEAR(query.footOf({4.97 * way, -0.04})->distance, 0.05, 1e-5);
        EXPECT_NEAR(query.footOf({8.9 * way, 4})->distance, -0.1, 1e-9);
    }
}

TEST(SurfaceSample, EachFaceGetsItsShareOfTheArea) {
    const Body box = prepareBody(boxMesh({0, 0, 0}, {1, 2, 4}), Purpose::Measuring);
    glm::dvec3 counts(0);
    for (const SurfaceSample& sample : sampleSurface(Facets(std::array{PlacedBody{&box}}), 1400)) {
        counts += glm::abs(sample.normal);
    }
    EXPECT_CLOSE(counts, (800, 400, 200), 4);
}

} // namespace
} // namespace partscope::test
