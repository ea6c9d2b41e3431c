#include "inspect/separation.h"
#include "tests/inspect/poses.h"

#include <numbers>

namespace partscope::test {
namespace {

using Kind = Feature::Kind;
using Click = std::function<Feature(const glm::dvec3&)>;

/// A 10 × 20 × 30 box, and beside it a pin of diameter 8 and height 12 about x = 30, y = 5.
template <typename Check>
void onBoxAndPin(const Check& check) {
    Mesh pin = cylinderMesh(4, 12, 24);
    for (glm::vec3& position : pin.positions) {
        position += glm::vec3(30, 5, 0);
    }
    inRandomPoses(joined(boxMesh({0, 0, 0}, {10, 20, 30}), pin), 12,
                  [&](const Body& body, const glm::dmat4& pose, double scale) {
                      check(Click([&](const glm::dvec3& point) {
                                return featureAt(std::array{PlacedBody{&body}}, pose * glm::dvec4(point, 1));
                            }),
                            scale);
                  });
}

TEST(Measure, AClickTakesTheCornerEdgeOrFaceThatItIsOn) {
    onBoxAndPin([](const Click& click, double scale) {
        EXPECT_EQ(click({10, 20, 30}).kind, Kind::Point);
        EXPECT_EQ(click({10, 7, 30}).kind, Kind::Line);
        EXPECT_NEAR(click({10, 7, 30}).length.value_or(0) / scale, 20, 1e-4);
        EXPECT_EQ(click({10, 7, 9}).kind, Kind::Plane);
        EXPECT_NEAR(click({10, 7, 9}).area.value_or(0) / (scale * scale), 600, 1e-2);

        const Feature rim = click({34, 5, 12});
        EXPECT_EQ(rim.kind, Kind::Circle);
        EXPECT_NEAR(rim.diameter.value_or(0) / scale, 8, 1e-4);
        EXPECT_NEAR(rim.length.value_or(0) / scale, 8 * std::numbers::pi, 1e-3);
        const Feature side = click({34, 5.2, 6});
        EXPECT_EQ(side.kind, Kind::Cylinder);
        EXPECT_NEAR(side.diameter.value_or(0) / scale, 8, 1e-4);
        EXPECT_NEAR(side.length.value_or(0) / scale, 12, 1e-3);
    });
}

TEST(Measure, TwoClicksGiveDistanceAndAngle) {
    onBoxAndPin([](const Click& click, double scale) {
        const auto expect = [&](const glm::dvec3& a, const glm::dvec3& b, double distance,
                                std::optional<double> angle) {
            const Separation separation = separationOf(click(a), click(b));
            EXPECT_NEAR(separation.distance / scale, distance, 1e-3);
            EXPECT_NEAR(separation.angle.value_or(-1), angle.value_or(-1), 1e-3);
        };
        expect({5, 5, 30}, {30, 6, 12}, 18, 0);
        expect({10, 7, 9}, {34, 5.2, 6}, 20, 0);
        expect({10, 20, 9}, {34, 5.2, 6}, 25, 0);
        expect({34, 5, 12}, {34, 5, 0}, 12, 0);
        expect({10, 7, 9}, {5, 5, 30}, 0, 90);
        expect({0, 7, 0}, {5, 20, 30}, 30, 90);
        expect({0, 0, 0}, {10, 20, 30}, std::sqrt(1400), std::nullopt);
    });
}

TEST(Measure, ConesAndSpheresAreToldFromCylindersAndOtherSurfaces) {
    Mesh cone = cylinderMesh(10, 8, 30);
    for (glm::vec3& position : cone.positions) {
        position *= position.z > 0 ? glm::vec3(0.5, 0.5, 1) : glm::vec3(1);
    }
    const auto kindAt = [](const Mesh& mesh, const glm::dvec3& point) {
        const Body body = prepareBody(mesh, Purpose::Measuring);
        return featureAt(std::array{PlacedBody{&body}}, point).kind;
    };
    EXPECT_EQ(kindAt(cone, {7.5, 0.3, 4}), Kind::Cone);
    // A torus of no radius is a sphere twice over; one of the two is enough.
    Mesh sphere = torusMesh(0, 10, 40);
    std::erase_if(sphere.triangles,
                  [](const Triangle& triangle) { return triangle[0] % 40 >= 10 && triangle[0] % 40 < 30; });
    EXPECT_EQ(kindAt(sphere, {7, 5, 5}), Kind::Sphere);
    EXPECT_EQ(kindAt(torusMesh(40, 10, 60, 0.1), {45, 9, 8}), Kind::Surface);
}

} // namespace
} // namespace partscope::test
