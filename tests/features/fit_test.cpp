#include "features/faces/points_to_fit.h"
#include "features/fit/minimum_zone.h"
#include "tests/support/poses.h"

#include <numbers>

namespace partscope::test {
namespace {

using Kind = Primitive::Kind;
constexpr double pi = std::numbers::pi;

/// On a part of the shape of radius 10 about Z, and `off` outside it.
glm::dvec3 pointOn(Kind kind, double u, double v, double off = 0) {
    const glm::dvec3 radial(std::cos(u), std::sin(u), 0);
    switch (kind) {
    case Kind::Plane:
        return {5 * u, 20 * v, off};
    case Kind::Sphere:
        return (10 + off) * (radial * std::cos(v) + glm::dvec3(0, 0, std::sin(v)));
    default:
        return (10 + off) * radial + glm::dvec3(0, 0, kind == Kind::Circle ? 0 : 20 * v);
    }
}

TEST(Fit, RecoversEachShapeFromAThirdOfItInAnyPoseAndScale) {
    Random random(12);
    for (int round = 0; round < 60; ++round) {
        SCOPED_TRACE(round);
        const auto kind = static_cast<Kind>(round % 4);
        const double scale = std::pow(10, random.between(-3, 4));
        const glm::dmat4 pose = matrixOf({random.within(1e3 * scale), random.within(180), glm::dvec3(scale)}, {});
        std::vector<glm::dvec3> points(80);
        for (glm::dvec3& point : points) {
            point = pose * glm::dvec4(pointOn(kind, random.between(0, 2), random.between(0, 1)), 1);
        }
        const auto shape = fit(kind, points);
        ASSERT_TRUE(shape);
        EXPECT_NEAR(shape->radius / scale, kind == Kind::Plane ? 0 : 10, 1e-7);
        EXPECT_LT(rmsOf(*shape, points) / scale, 1e-8);
        if (kind != Kind::Sphere) {
            EXPECT_LT(glm::length(glm::cross(shape->direction, glm::dvec3(pose[2]) / scale)), 1e-8);
        }
    }
}

TEST(Fit, FormIsTheNarrowestZoneNotTheRangeAboutTheFit) {
    // The extremes alternate all over the shape, so no other zone is narrower. A lopsided crowd pulls the fit off.
    Random random(13);
    for (const Kind kind : {Kind::Plane, Kind::Circle, Kind::Sphere, Kind::Cylinder}) {
        std::vector<glm::dvec3> points;
        for (int i = 0; i < 48; ++i) {
            const int ring = i / 16;
            points.push_back(pointOn(kind, i % 16 * pi / 8, ring - 1, i % 2 == 0 ? 0.02 : -0.02));
        }
        for (int i = 0; i < 200; ++i) {
            points.push_back(pointOn(kind, random.between(0, 1), random.between(0, 1), 0.018));
        }
        EXPECT_NEAR(minimumZone(*fit(kind, points), points).width, 0.04, 1e-8) << static_cast<int>(kind);
    }
}

TEST(Fit, PointsThatDetermineNothingGiveNothing) {
    std::vector<glm::dvec3> line;
    std::vector<glm::dvec3> flat;
    for (int i = 0; i < 20; ++i) {
        line.push_back(glm::dvec3(0.1, 0.7, 0.3) * (1.0 * i));
        flat.push_back(pointOn(Kind::Plane, i % 4, i % 5));
    }
    for (const Kind kind : {Kind::Plane, Kind::Circle, Kind::Sphere, Kind::Cylinder}) {
        EXPECT_FALSE(fit(kind, line));
        EXPECT_FALSE(fit(kind, std::span(flat).first(2)));
    }
    EXPECT_FALSE(fit(Kind::Sphere, flat));
    EXPECT_FALSE(fit(Kind::Cylinder, flat));
}

TEST(Fit, AFaceOfTwentyFourFacetsReadsItsDrawnDiameter) {
    inRandomPoses(cylinderMesh(5, 12, 24), 20, [](const Body& body, const glm::dmat4& pose, double scale) {
        const std::array parts{PlacedBody{&body}};
        const glm::dvec3 onTheSide = pose * glm::dvec4(3, 4, 5, 1);
        const auto shape = fit(Kind::Cylinder, pointsNear(parts, onTheSide, Kind::Cylinder));
        EXPECT_NEAR(shape.value_or(Primitive()).radius / scale, 5, 1e-5);
        EXPECT_TRUE(pointsNear(parts, onTheSide, Kind::Plane).empty());
        EXPECT_EQ(pointsNear(parts, pose * glm::dvec4(1, 0.3, 12, 1), Kind::Plane).size(), 24U);
    });
}

TEST(Fit, ABossIsFoundOnANoisyScanWithoutThePlateUnderIt) {
    std::mt19937 engine(14);
    std::normal_distribution noise(0.0, 0.02);
    Random random(15);
    Mesh scan;
    for (int i = 0; i < 8000; ++i) {
        scan.positions.emplace_back(
            pointOn(Kind::Cylinder, random.between(0, 2 * pi), random.between(0, 1), noise(engine)));
        if (const glm::dvec3 at = random.within(20); std::hypot(at.x, at.y) > 10) {
            scan.positions.emplace_back(at.x, at.y, noise(engine));
        }
    }
    const Body body = prepareBody(scan, Purpose::Measuring);
    const std::array parts{PlacedBody{&body}};
    const std::vector<glm::dvec3> boss = pointsNear(parts, {6, 8, 10}, Kind::Cylinder);
    EXPECT_NEAR(static_cast<double>(boss.size()), 8000, 100);
    EXPECT_NEAR(fit(Kind::Cylinder, boss).value_or(Primitive()).radius, 10, 0.002);
    EXPECT_GT(pointsNear(parts, {15, 15, 0}, Kind::Plane).size(), 6000U);
    EXPECT_TRUE(pointsNear(parts, {15, 15, 0}, Kind::Cylinder).empty());
    EXPECT_TRUE(pointsNear(parts, {6, 8, 10}, Kind::Plane).empty());
}

/// A scanner's ripple is shared by neighbours, grows where the beam grazes, and comes with strays and a stand.
TEST(Fit, APickHoldsOnARippledScanOfEachShapeButNotOnARing) {
    Random random(8);
    std::vector<std::pair<glm::dvec3, double>> waves(40);
    std::ranges::generate(waves, [&] { return std::pair(random.within(3), random.between(0, 2 * pi)); });
    for (const Kind kind : {Kind::Plane, Kind::Sphere, Kind::Cylinder, Kind::Circle}) {
        SCOPED_TRACE(static_cast<int>(kind));
        Mesh scan;
        for (int i = 0; i < 30'000; ++i) {
            const double u = random.between(-1.4, 1.4);
            const double v = random.between(-1, 1);
            const auto place = [&](double off) {
                const glm::dvec3 radial(std::cos(u), std::sin(u), 0);
                return kind == Kind::Circle ? 6.0 * radial + pointOn(Kind::Sphere, u, v, off)
                                            : pointOn(kind, u, v, off);
            };
            double ripple = 0;
            for (const auto& [wave, phase] : waves) {
                ripple += 0.003 * std::sin(glm::dot(wave, place(0)) + phase);
            }
            scan.positions.emplace_back(
                place(i % 200 == 0 ? random.between(-1, 1) : (1 + u * u / 2) * (ripple + 0.004 * random.normal())));
            scan.positions.emplace_back(pointOn(kind, 0, -1) + glm::dvec3(random.between(-1, 3), random.between(-1, 1),
                                                                          random.between(-9, -0.2)));
        }
        const Body body = prepareBody(scan, Purpose::Measuring);
        const std::array parts{PlacedBody{&body}};
        if (kind == Kind::Circle) {
            for (const Kind other : {Kind::Plane, Kind::Sphere, Kind::Cylinder}) {
                EXPECT_TRUE(pointsNear(parts, {16, 0, 1}, other).empty());
            }
            continue;
        }
        const std::vector<glm::dvec3> points = pointsNear(parts, pointOn(kind, 0.2, 0.1), kind);
        ASSERT_GT(points.size(), 25'000U);
        EXPECT_NEAR(fit(kind, points).value_or(Primitive()).radius, kind == Kind::Plane ? 0 : 10, 0.01);
    }
}

} // namespace
} // namespace partscope::test
