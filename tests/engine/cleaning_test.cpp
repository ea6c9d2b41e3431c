#include "compare/sheet/thin_wall.h"
#include "geometry/boolean/skin.h"
#include "tests/compare/made_scans.h"
#include "tests/engine/expectations.h"
#include "tests/engine/trial.h"
#include "tests/support/cad_shapes.h"

namespace partscope::test {
namespace {

using enum Quantity;

/// A block of 60 by 40 by 10, with ten points to the square millimetre.
class DirtyScan : public testing::Test {
protected:
    DirtyScan() {
        trial.name("top", {{30, 20, 10}});
        trial.zone("top", Flatness, "top", 0.05);
    }

    std::vector<glm::dvec3> scanned(double noise, const std::function<double(const glm::dvec3&)>& fault = {}) {
        std::vector<glm::dvec3> points;
        for (const auto& [at, normal, triangle] : samplesOn(*trial.design->surface, 68'000)) {
            points.push_back(at + normal * (noise * random.normal() + (fault && normal.z > 0.5 ? fault(at) : 0)));
        }
        return points;
    }

    Trial trial{soupOf(boxMesh(glm::dvec3(0), {60, 40, 10}))};
    Random random{4};
};

TEST_F(DirtyScan, StraysAreDroppedAndCountedButStayInTheStatistics) {
    for (const int every : {2000, 100}) {
        int strays = 0;
        const auto stray = [&](const glm::dvec3&) {
            return random.below(every) == 0 && ++strays > 0 ? random.between(0.2, 1) : 0;
        };
        const auto checks = trial.checkedOn(scanned(0.02, stray));
        EXPECT_MEASURED(checks["top"], 0, 0.025);
        EXPECT_EQ(checks["Whole surface"].verdict, Verdict::Pass);
        const Findings findings = trial.inspected()->findings;
        EXPECT_NEAR(static_cast<double>(findings.quality.strays), strays, 0.05 * strays + 2);
        EXPECT_NEAR(findings.quality.noise, 0.02, 0.002);
        EXPECT_GT(findings.statistics->max, 0.5);
    }
}

TEST_F(DirtyScan, AFewPointsThatAgreeAreSurfaceAtTheirFullHeight) {
    for (const double height : {0.2, -0.5, 3.0}) {
        const auto checks = trial.checkedOn(scanned(0.01, [&](const glm::dvec3& at) {
            return glm::distance(at, {20, 20, 10}) < 0.5 ? height : 0;
        }));
        EXPECT_MEASURED(checks["top"], std::abs(height), 0.03);
        EXPECT_MEASURED(checks["Whole surface"], height, 0.03);
    }
}

TEST_F(DirtyScan, APipBeyondTheDistanceLimitDoesNotVanish) {
    trial.document.plan->distanceLimit = 1;
    std::vector<glm::dvec3> points = scanned(0.01);
    addGrid(points, 2, [](double u, double v) { return glm::dvec3(20 + 0.5 * u, 20 + 0.5 * v, 12); });
    expectNotMeasured(trial.checkedOn(points)["Whole surface"], "distance limit");
}

TEST_F(DirtyScan, ABurrOnAnEdgeCountsForTheWholeSurface) {
    EXPECT_MEASURED(
        trial.checkedOn(scanned(0.01, [](const glm::dvec3& at) { return at.x < 0.4 ? 0.25 : 0; }))["Whole surface"],
        0.25, 0.04);
}

TEST_F(DirtyScan, TooMuchNoiseGivesNoPassButAGrossFaultStillFails) {
    expectNotMeasured(trial.checkedOn(scanned(0.08))["top"], "too noisy");
    EXPECT_EQ(trial.checkedOn(scanned(0.08, [](const glm::dvec3& at) { return std::pow(at.x / 30 - 1, 2) / 2; }))["top"]
                  .verdict,
              Verdict::Fail);
}

TEST_F(DirtyScan, AThirdOfAPartDoesNotPassForAllOfItUnlessTheRestIsCroppedAway) {
    std::vector<glm::dvec3> points = scanned(0.01);
    std::erase_if(points, [](const glm::dvec3& point) { return point.x > 20; });
    expectNotMeasured(trial.checkedOn(points)["Whole surface"], "cover only 3");
    trial.document.plan->crop = Box{{-1, -1, -1}, {20, 41, 11}};
    EXPECT_EQ(trial.checkedOn(points)["Whole surface"].verdict, Verdict::Pass);
}

TEST_F(DirtyScan, WithOneNeighbourThePointsAreUsedAsTheyAre) {
    trial.document.plan->cleaning.neighbours = 1;
    std::vector<glm::dvec3> points = scanned(0);
    points.emplace_back(30, 20, 10.4);
    EXPECT_MEASURED(trial.checkedOn(points)["top"], 0.4, 1e-4);
}

/// A washer of 80 with a hole of 20, 1 thick, of which only the top is scanned.
class Sheet : public testing::Test {
protected:
    Sheet() {
        trial.name("top", {{25, 1, 1}});
        trial.name("hole", {{10, 0, 0.5}});
        trial.zone("top", Flatness, "top", 0.6);
        trial.size("hole", "hole", -0.3, 0.3);
        setSurfaceTolerance(*trial.document.plan, 0.6);
    }

    Mesh scanned(bool withNormals, const std::function<std::optional<double>(const glm::dvec2&)>& heightAt,
                 const glm::dmat4& pose = glm::dmat4(1)) {
        Mesh scan;
        for (int i = 0; i < 64'000; ++i) {
            const glm::dvec2 at = random.within(40);
            if (const auto height = glm::length(at) > 10 && glm::length(at) < 40 ? heightAt(at) : std::nullopt) {
                scan.positions.emplace_back(pose * glm::dvec4(at, 1 + *height + 0.01 * random.normal(), 1));
            }
        }
        scan.normals.resize(withNormals ? scan.positions.size() : 0, glm::dmat3(pose)[2]);
        return scan;
    }

    static std::optional<double> flat(const glm::dvec2& /*at*/) { return 0; }

    Trial trial{cadTube(10, 40, 1, 120).mesh};
    Random random{9};
};

TEST_F(Sheet, OneSidePassesForAGoodPartWithItsHole) {
    const auto checks = trial.checkedOn(scanned(true, flat));
    EXPECT_MEASURED(checks["hole"], 20, 0.04);
    EXPECT_EQ(trial.inspected()->findings.verdict, Verdict::Pass);
}

TEST_F(Sheet, SprungThroughItsThicknessItIsNotTakenForItsOtherSkin) {
    for (const bool withNormals : {true, false}) {
        const auto checks = trial.checkedOn(
            scanned(withNormals, [](const glm::dvec2& at) { return -1.5 * std::pow(std::max(0.0, at.x) / 40, 2); }));
        EXPECT_MEASURED(checks["Whole surface"], -1.5, 0.08);
    }
}

TEST_F(Sheet, AnEdgeThatIsCutShortOrAHoleThatIsTooLargeFails) {
    const auto cut = trial.checkedOn(
        scanned(true, [](const glm::dvec2& at) { return at.x < 36 ? std::optional(0.0) : std::nullopt; }));
    EXPECT_MEASURED(cut["Whole surface"], -4, 0.6);
    const auto bored = trial.checkedOn(scanned(
        true, [](const glm::dvec2& at) { return glm::length(at) > 10.25 ? std::optional(0.0) : std::nullopt; }));
    EXPECT_MEASURED(bored["hole"], 20.5, 0.04);
    EXPECT_EQ(bored["hole"].verdict, Verdict::Fail);
}

TEST_F(Sheet, AScanThatEndsFarInsideAnEdgeDoesNotPassUnlessThatIsCroppedAway) {
    const Mesh scan = scanned(true, [](const glm::dvec2& at) { return at.x < 26 ? std::optional(0.0) : std::nullopt; });
    EXPECT_NE(trial.checkedOn(scan)["Whole surface"].verdict, Verdict::Pass);
    trial.document.plan->crop = Box{{-41, -41, -1}, {24, 41, 2}};
    EXPECT_EQ(trial.checkedOn(scan)["Whole surface"].verdict, Verdict::Pass);
}

TEST(StraightSheet, OneThatIsShortByMoreThanATenthDoesNotPass) {
    Trial trial(soupOf(boxMesh(glm::dvec3(0), {100, 60, 1})));
    setSurfaceTolerance(*trial.document.plan, 0.6);
    Random random(3);
    Mesh scan;
    for (int i = 0; i < 40'000; ++i) {
        scan.positions.emplace_back(random.between(0, 84), random.between(0, 60), 1 + 0.01 * random.normal());
    }
    expectNotMeasured(trial.checkedOn(scan)["Whole surface"], "ends far inside");
}

TEST(ClosedActual, APartThatItLacksIsAFault) {
    const Mesh plate = boxMesh(glm::dvec3(0), {60, 40, 10});
    const Mesh whole = soupOf(joined(plate, boxMesh({10, 10, 12}, {12, 12, 15})));
    Trial trial(whole);
    setSurfaceTolerance(*trial.document.plan, 0.1);
    EXPECT_EQ(trial.checkedOn(whole)["Whole surface"].verdict, Verdict::Pass);
    EXPECT_MEASURED(trial.checkedOn(soupOf(plate))["Whole surface"], -5, 1e-4);
}

TEST(ClosedActual, AFineSlotOrCavityThatItFillsIsAFault) {
    const Mesh plate = boxMesh(glm::dvec3(0), {600, 400, 10});
    for (const double top : {8.0, 12.0}) {
        Trial trial(soupOf(skinOf(joined(plate, boxMesh({10, 10, 2}, {11, 13, top})), 12).value_or(plate)));
        setSurfaceTolerance(*trial.document.plan, 0.1);
        EXPECT_MEASURED(trial.checkedOn(soupOf(plate))["Whole surface"], 0.5, 2e-3);
    }
}

TEST(ClosedActual, ItsBuriedFacesAreNoDeviation) {
    Trial trial(soupOf(boxMesh(glm::dvec3(0), {15, 10, 10})));
    setSurfaceTolerance(*trial.document.plan, 0.1);
    const Mesh overlapping = joined(boxMesh(glm::dvec3(0), {10, 10, 10}), boxMesh({5, 0, 0}, {15, 10, 10}));
    EXPECT_EQ(trial.checkedOn(soupOf(overlapping))["Whole surface"].verdict, Verdict::Pass);
}

TEST(SlenderBar, ScannedAllRoundItIsNotTakenForOneSideOfASheet) {
    const Trial trial(soupOf(boxMesh(glm::dvec3(0), {200, 7, 6})));
    const Nominal& bar = *trial.design->surface;
    std::vector<NominalPoint> feet;
    for (const auto& [at, normal, triangle] : samplesOn(bar, 20'000)) {
        feet.push_back({0, at, normal});
    }
    EXPECT_FALSE(seesOneSkin(bar, feet));
    std::erase_if(feet, [](const NominalPoint& foot) { return foot.normal.z < 0.5; });
    EXPECT_TRUE(seesOneSkin(bar, feet));
}

TEST(NarrowFaces, AThinScanOfThemStillGivesTheirTwoPointSizes) {
    for (int seed = 0; seed < 5; ++seed) {
        Trial trial(soupOf(boxMesh(glm::dvec3(0), {80, 40, 6})));
        trial.name("width", {{40, 0, 3}, {40, 40, 3}}, PlanFeature::Form::Between);
        trial.size("width", "width", -0.05, 0.05);
        Random random(seed);
        std::vector<glm::dvec3> points;
        for (const auto& [at, normal, triangle] : samplesOn(*trial.design->surface, 24'000 + 1000 * seed)) {
            points.push_back(at + normal * 0.015 * random.normal());
        }
        const CheckResult width = trial.checkedOn(points)["width"];
        EXPECT_NEAR(width.min.value_or(0), 40, 0.02);
        EXPECT_NEAR(width.max.value_or(0), 40, 0.02);
    }
}

TEST_F(Sheet, BestFitFindsTheSkinByItsNormalsOrSaysThatItCannot) {
    trial.document.plan->method = Plan::Method::BestFit;
    const glm::dmat4 onTheUnderside = matrixOf({{0.2, 0, -1}}, glm::dvec3(0));
    trial.checkedOn(scanned(true, flat, onTheUnderside));
    EXPECT_NEAR(trial.inspected()->findings.alignment->transform[3].z, 1, 0.01);

    const Mesh bare = scanned(false, flat, matrixOf({{0.2, 0, -0.5}}, glm::dvec3(0)));
    expectNotMeasured(trial.checkedOn(bare)["top"], "either side");
    trial.document.plan->cleaning.scannedFrom = {0, 0, 1};
    EXPECT_EQ(trial.checkedOn(bare)["top"].verdict, Verdict::Pass);
}

TEST_F(Sheet, NormalsOfRandomSignAreNotBelieved) {
    Mesh scan = scanned(true, flat);
    std::ranges::for_each(scan.normals, [&](glm::vec3& normal) { normal *= 2 * random.below(2) - 1; });
    EXPECT_MEASURED(trial.checkedOn(scan)["top"], 0, 0.02);
    EXPECT_EQ(trial.inspected()->findings.verdict, Verdict::Pass);
}

} // namespace
} // namespace partscope::test
