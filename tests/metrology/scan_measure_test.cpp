#include "tests/metrology/workpiece.h"

#include <numbers>

namespace partscope::test {
namespace {

using enum Quantity;
using Kind = FeatureKind;

constexpr double noise = 0.01;

/// A turned part about Z: a flat end, a cylinder of diameter 20, a cone of 90°, and a flat top at z = 26.
/// Beside it is a ball of diameter 16 about x = 30.
Mesh scanOfATurnedPart(bool meshed) {
    constexpr std::uint32_t around = 120;
    Mesh mesh;
    std::mt19937 engine(5);
    std::normal_distribution<float> error(0, static_cast<float>(noise));
    const auto turn = [&](const std::vector<glm::dvec2>& profile, double x) {
        for (const glm::dvec2& place : profile) {
            const auto first = static_cast<std::uint32_t>(mesh.positions.size());
            for (std::uint32_t i = 0; i < around; ++i) {
                const double angle = 2 * std::numbers::pi * i / around;
                mesh.positions.push_back(glm::vec3(x + place.x * std::cos(angle), place.x * std::sin(angle), place.y) +
                                         glm::vec3{error(engine), error(engine), error(engine)});
                if (const std::uint32_t next = first + (i + 1) % around; meshed && &place != profile.data()) {
                    mesh.triangles.push_back({first + i - around, next - around, next});
                    mesh.triangles.push_back({first + i - around, next, first + i});
                }
            }
        }
    };
    const std::array<glm::dvec2, 5> corners{{{2, 0}, {10, 0}, {10, 20}, {4, 26}, {2, 26}}};
    std::vector<glm::dvec2> profile;
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const int steps = static_cast<int>(glm::distance(corners[i - 1], corners[i]) / 0.4);
        for (int step = 0; step < steps; ++step) {
            profile.push_back(glm::mix(corners[i - 1], corners[i], 1.0 * step / steps));
        }
    }
    turn(profile, 0);
    profile.clear();
    for (int step = 6; step <= 54; ++step) {
        profile.push_back(8.0 *
                          glm::dvec2(std::sin(step * std::numbers::pi / 60), -std::cos(step * std::numbers::pi / 60)));
    }
    turn(profile, 30);
    return mesh;
}

class TurnedScan : public testing::TestWithParam<bool> {};

TEST_P(TurnedScan, AClickGrowsTheShapeUnderIt) {
    inAnyPose(scanOfATurnedPart(GetParam()), 3, [](Workpiece& scan) {
        const Candidate shaft = scan.hover({6, 8, 9});
        ASSERT_EQ(shaft.feature.kind, Kind::Cylinder);
        EXPECT_NEAR(*shaft.feature.rms / scan.scale(), noise, 0.1 * noise);
        EXPECT_NEAR(scan.value(Diameter, {shaft.anchor}), 20, 0.2 * noise);
        EXPECT_NEAR(scan.value(Cylindricity, {shaft.anchor}), 7 * noise, noise);
        EXPECT_NEAR(scan.value(Diameter, {scan.pick({38, 0, 0})}), 16, 0.2 * noise);
        EXPECT_NEAR(scan.value(Angle, {scan.pick({7, 0, 23})}), 90, 0.1);
        const PartAnchor end = scan.pick({0, 6, 0});
        EXPECT_NEAR(scan.value(Flatness, {end}), 6.5 * noise, noise);
        EXPECT_NEAR(scan.value(Perpendicularity, {end, shaft.anchor}), 0, 0.5 * noise);
        EXPECT_NEAR(scan.value(Distance, {shaft.anchor, scan.middleAt({38, 0, 0})}), 20, noise);

        // As when the project is opened again.
        EXPECT_NEAR(Measurer().read(scan.scene.finder(), {shaft.anchor}).figures.at(0).value / scan.scale(), 20,
                    0.2 * noise);
    });
}

TEST_P(TurnedScan, ABrushFitsTheSimplestShapeThatItCovers) {
    inAnyPose(scanOfATurnedPart(GetParam()), 3, [](Workpiece& scan) {
        const auto brushed = [&](const std::vector<Dab>& dabs, Kind kind) {
            const Candidate candidate = scan.brush(dabs).value();
            EXPECT_EQ(candidate.feature.kind, kind);
            EXPECT_NEAR(*candidate.feature.rms / scan.scale(), noise, 0.2 * noise);
            return std::vector{candidate.anchor};
        };
        brushed({{{0, 6, 0}, 3}}, Kind::Plane);
        EXPECT_NEAR(scan.value(Diameter, brushed({{{10, 0, 9}, 5}, {{0, 10, 9}, 5}}, Kind::Cylinder)), 20, 2 * noise);
        EXPECT_NEAR(scan.value(Diameter, brushed({{{38, 0, 0}, 6}}, Kind::Sphere)), 16, 3 * noise);
        EXPECT_NEAR(scan.value(Angle, brushed({{{7, 0, 23}, 3.5}, {{0, 7, 23}, 3.5}}, Kind::Cone)), 90, 0.3);
        EXPECT_FALSE(scan.brush({{{0, 0, 10}, 3}}));
        EXPECT_FALSE(scan.brush({}));
    });
}

INSTANTIATE_TEST_SUITE_P(Measure, TurnedScan, testing::Bool(),
                         [](const auto& each) { return each.param ? "Mesh" : "Cloud"; });

TEST(Measure, TheCutOfAScannedMeshHasItsCircle) {
    Workpiece scan(scanOfATurnedPart(true));
    EXPECT_NEAR(scan.value(Diameter, {scan.hover({9.9, 0, 7.1}, 0.3, Plane{{0, 0, 7.1}}).anchor}), 20, 0.2 * noise);
}

} // namespace
} // namespace partscope::test
