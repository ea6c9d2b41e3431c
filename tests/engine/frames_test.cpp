#include "tests/compare/made_scans.h"
#include "tests/engine/bush.h"
#include "tests/engine/expectations.h"

namespace partscope::test {
namespace {

using enum Quantity;

const std::array<glm::dvec2, 4> pinPlaces{{{15, 10}, {65, 10}, {15, 40}, {65, 40}}};

/// A plate of 80 by 50 by 10 with four pins of 8 that stand from z = 11 to 21. A is its bottom, B its front, C its
/// left.
class PinnedPlate : public testing::Test {
protected:
    static Mesh design() {
        Mesh mesh = boxMesh({0, 0, 0}, {80, 50, 10});
        for (const glm::dvec2& place : pinPlaces) {
            Mesh pin = cylinderMesh(4, 10, 360);
            std::ranges::for_each(pin.positions, [&](glm::vec3& at) { at += glm::vec3(place, 11); });
            mesh = joined(mesh, pin);
        }
        return soupOf(mesh);
    }

    PinnedPlate() {
        trial.name("bottom", {{40, 25, 0}});
        trial.name("front", {{40, 0, 5}});
        trial.name("left", {{0, 25, 5}});
        trial.name("top", {{40, 25, 10}});
        trial.name("pins", {{19, 10, 16}, {69, 10, 16}, {19, 40, 16}, {69, 40, 16}});
        trial.name("first", {{19, 10, 16}});
        trial.name("second", {{69, 10, 16}});
        trial.name("last", {{69, 40, 16}});
        trial.document.plan->datums = {{"A", "bottom"}, {"B", "front"},  {"C", "left"},
                                       {"D", "first"},  {"E", "second"}, {"P", "pins"}};
    }

    /// `pin` moves a place on the pin of that number, and `plate` one on the plate with its normal.
    QMap<QString, CheckResult> checked(const std::function<glm::dvec3(int, const glm::dvec3&)>& pin,
                                       double diameter = 8,
                                       const std::function<double(const glm::dvec3&, const glm::dvec3&)>& plate = {}) {
        std::vector<glm::dvec3> points;
        for (const auto& [at, normal, triangle] : samplesOn(*trial.design->surface, 60'000)) {
            const int number = (at.x > 40 ? 1 : 0) + (at.y > 25 ? 2 : 0);
            const glm::dvec3 grown = std::abs(normal.z) < 0.5 ? normal * (diameter - 8) / 2.0 : glm::dvec3(0);
            points.push_back(at.z > 10.5 ? at + grown + pin(number, at)
                                         : at + (plate ? plate(at, normal) : 0) * normal);
        }
        return trial.checkedOn(points);
    }

    static glm::dvec3 inPlace(int /*pin*/, const glm::dvec3& /*at*/) { return glm::dvec3(0); }

    Trial trial{design()};
};

TEST_F(PinnedPlate, EachCheckHasItsOwnFrameAndAPatternSharesWhatThatLeavesOpen) {
    trial.zone("located", Position, "pins", 0.2, "A B C");
    trial.zone("floating", Position, "pins", 0.2, "A");
    trial.zone("on pins", Position, "last", 0.2, "A D E");
    trial.zone("on the pattern", Profile, "left", 0.2, "A P");
    const auto checks = checked([](int, const glm::dvec3&) { return glm::dvec3(0.09, 0.12, 0); });
    EXPECT_MEASURED(checks["located"], 0.3, 1e-3);
    ASSERT_EQ(checks["located"].members.size(), 4);
    EXPECT_CLOSE(checks["located"].members[2].offset.value(), (0.09, 0.12, 0), 1e-3);
    EXPECT_MEASURED(checks["floating"], 0, 1e-3);
    EXPECT_MEASURED(checks["on pins"], 0, 1e-3);
    EXPECT_MEASURED(checks["on the pattern"], 0.18, 1e-3);
}

TEST_F(PinnedPlate, ADatumRestsOnItsHighPointsAndOneCutTooDeepMovesTheRest) {
    trial.zone("top", Profile, "top", 0.05, "A");
    trial.zone("pins", Position, "pins", 0.2, "A B C");
    const auto checks = checked(inPlace, 8, [](const glm::dvec3& at, const glm::dvec3& normal) {
        return normal.z < -0.5 ? 0.09 * std::pow(at.x / 40 - 1, 2) : (normal.x < -0.5 ? -0.16 : 0);
    });
    EXPECT_MEASURED(checks["top"], 0.18, 0.005);
    EXPECT_MEASURED(checks["pins"], 0.32, 0.002);
}

TEST_F(PinnedPlate, ASizeAwayFromItsLimitEarnsABonus) {
    trial.size("size", "pins", -0.15, 0);
    trial.zone("most", Position, "pins", 0.2, "A B C").modifier = Modifier::M;
    trial.zone("least", Position, "pins", 0.2, "A B C").modifier = Modifier::L;
    const auto checks = checked([](int, const glm::dvec3&) { return glm::dvec3(0.14, 0, 0); }, 7.9);
    EXPECT_NEAR(checks["most"].allowed().value(), 0.3, 1e-3);
    EXPECT_EQ(checks["most"].verdict, Verdict::Pass);
    EXPECT_NEAR(checks["least"].allowed().value(), 0.25, 1e-3);
    EXPECT_EQ(checks["least"].verdict, Verdict::Fail);

    removeChecks(*trial.document.plan, [](const Check& check) { return check.name == "size"; });
    expectNotMeasured(checked(inPlace)["most"], "needs a size check");
}

TEST_F(PinnedPlate, ADatumAtMaximumMaterialShiftsOnlyAsFarAsItsSizeAllows) {
    trial.size("size", "pins", -0.15, 0);
    trial.zone("fixed", Position, "second", 0.25, "A D B");
    trial.zone("shifting", Position, "second", 0.25, "A D(M) B");
    const auto checks = checked([](int pin, const glm::dvec3&) { return glm::dvec3(pin == 1 ? 0.15 : 0, 0, 0); }, 7.9);
    EXPECT_MEASURED(checks["fixed"], 0.3, 2e-3);
    EXPECT_MEASURED(checks["shifting"], 0.2, 2e-3);
}

TEST_F(PinnedPlate, ALowerSegmentForgivesAShiftButNotATurn) {
    const int upper = trial.zone("upper", Position, "pins", 1, "A B C").id;
    trial.zone("lower", Position, "pins", 0.05, "A B").below = upper;
    EXPECT_MEASURED(checked([](int, const glm::dvec3&) { return glm::dvec3(0.1, 0.2, 0); })["lower"], 0, 2e-3);
    const auto turned = [](int pin, const glm::dvec3&) {
        return 0.002 * glm::dvec3(25 - pinPlaces[pin].y, pinPlaces[pin].x - 40, 0);
    };
    EXPECT_MEASURED(checked(turned)["lower"], 0.002 * std::hypot(50, 30), 2e-3);
}

TEST_F(PinnedPlate, AProjectedZoneCarriesALeanOnToTheMatingPart) {
    trial.zone("within", Position, "first", 0.2, "A B C");
    trial.zone("projected", Position, "first", 0.2, "A B C").projected = -20;
    const auto checks = checked([](int, const glm::dvec3& at) { return glm::dvec3(0.005 * (at.z - 11), 0, 0); });
    EXPECT_MEASURED(checks["within"], 0.1, 2e-3);
    EXPECT_MEASURED(checks["projected"], 0.3, 4e-3);
}

TEST_F(PinnedPlate, AnUnequalZoneLiesWhereItIsPut) {
    trial.zone("outside", Profile, "top", 0.2, "A").outside = 0.2;
    trial.zone("inside", Profile, "top", 0.2, "A").outside = 0;
    trial.zone("free", Profile, "top", 0.2);
    trial.zone("aligned", Profile, "top", 0.2).asAligned = true;
    const auto checks =
        checked(inPlace, 8, [](const glm::dvec3&, const glm::dvec3& normal) { return normal.z > 0.5 ? 0.15 : 0; });
    EXPECT_MEASURED(checks["outside"], 0.1, 1e-3);
    EXPECT_MEASURED(checks["inside"], 0.5, 1e-3);
    EXPECT_MEASURED(checks["free"], 0, 1e-3);
    EXPECT_MEASURED(checks["aligned"], 0.3, 1e-3);
}

TEST_F(PinnedPlate, TargetsHoldOnlyTheirOwnPlacesAndCanAlignTheScan) {
    trial.name("three", {{40, 5, 0}, {40, 45, 0}, {20, 25, 0}}, PlanFeature::Form::Targets);
    trial.document.plan->datums["T"] = "three";
    trial.zone("top", Profile, "top", 0.05, "T");
    trial.document.plan->method = Plan::Method::Datums;
    trial.document.plan->references = {"T", "B", "C"};
    // A plane datum would rest on the pad, which no target is on.
    const auto checks = checked(inPlace, 8, [](const glm::dvec3& at, const glm::dvec3& normal) {
        return normal.z < -0.5 && at.x > 60 ? 0.3 : 0;
    });
    EXPECT_MEASURED(checks["top"], 0, 0.01);
    EXPECT_MEASURED(checks["Whole surface"], 0.3, 0.01);
}

TEST_F(PinnedPlate, ACalloutThatTheNominalCannotMeetNeverPasses) {
    trial.zone("square", Parallelism, "front", 0.1, "A");
    trial.zone("level", Perpendicularity, "top", 0.1, "A");
    trial.zone("apart", Concentricity, "last", 0.1, "D");
    trial.zone("no axis", Runout, "last", 0.1, "A");
    trial.zone("own", Parallelism, "bottom", 0.1, "A");
    trial.zone("twice", Position, "last", 0.1, "A A");
    trial.zone("upright", Perpendicularity, "last", 0.1, "A");
    trial.zone("alongside", Parallelism, "last", 0.1, "D");
    const auto checks = checked(inPlace);
    for (const char* name : {"square", "level", "apart", "no axis"}) {
        expectNotMeasured(checks[name], "does not lie to its datums");
    }
    expectNotMeasured(checks["own"], "itself");
    expectNotMeasured(checks["twice"], "twice");
    EXPECT_EQ(checks["upright"].verdict, Verdict::Pass);
    EXPECT_EQ(checks["alongside"].verdict, Verdict::Pass);
}

TEST_F(PinnedPlate, TheEnvelopeOfAPinIsTheSameWhereverItStands) {
    trial.size("size", "last", -0.05, 0.05);
    const auto checks = checked([](int pin, const glm::dvec3&) { return glm::dvec3(pin == 3 ? 2.5 : 0, 0, 0); });
    EXPECT_NEAR(checks["size"].envelope.value_or(0), 8, 0.005);
}

TEST_F(PinnedPlate, ADatumThatWasNotSeenIsNamed) {
    trial.zone("pins", Position, "pins", 0.2, "A B C");
    trial.zone("top", Flatness, "top", 0.2);
    std::vector<glm::dvec3> points;
    for (const SurfaceSample& sample : samplesOn(*trial.design->surface, 40'000)) {
        if (sample.normal.y > -0.9 || sample.point.z > 10) {
            points.push_back(sample.point);
        }
    }
    const auto checks = trial.checkedOn(points);
    expectNotMeasured(checks["pins"], "Datum B");
    EXPECT_EQ(checks["top"].verdict, Verdict::Pass);
}

class Bush : public testing::Test {
protected:
    QMap<QString, CheckResult> checked(const bush::Fault& fault) {
        return trial.checkedOn(bush::scanOf(fault, bush::Source::Cloud, random));
    }

    Trial trial = bush::trialOn(true);
    Random random{5};
};

TEST_F(Bush, ALobedBoreMeetsItsTwoPointSizesButNotItsEnvelope) {
    trial.size("bore", "bore", -0.05, 0.05);
    const auto lobed = [](bush::Face face, const glm::dvec3& at) {
        return face == bush::Bore ? 0.06 * std::cos(3 * std::atan2(at.y, at.x)) : 0;
    };
    const CheckResult result = checked(lobed)["bore"];
    EXPECT_EQ(result.verdict, Verdict::Fail);
    EXPECT_NEAR(result.envelope.value(), 11.88, 0.025);
    trial.document.plan->standard = Plan::Standard::Iso;
    EXPECT_EQ(checked(lobed)["bore"].verdict, Verdict::Pass);
    trial.document.plan->checks.front().envelope = true;
    EXPECT_EQ(checked(lobed)["bore"].verdict, Verdict::Fail);
}

TEST_F(Bush, AFitGivesTheLimitsAndMustBeOfTheRightSide) {
    for (const char* fit : {"H9", "h9"}) {
        addCheck(*trial.document.plan, Check{.name = fit, .features = {"bore"}, .fit = fit});
    }
    const auto checks = checked([](bush::Face face, const glm::dvec3&) { return face == bush::Bore ? -0.01 : 0; });
    EXPECT_EQ(checks["H9"].check.upper, 0.043);
    EXPECT_EQ(checks["H9"].verdict, Verdict::Pass);
    expectNotMeasured(checks["h9"], "capitals");
}

TEST_F(Bush, ACommonDatumIsTheAxisThroughBoth) {
    trial.document.plan->datums["K"] = "barrel";
    trial.zone("on one", TotalRunout, "bore", 0.1, "A");
    trial.zone("on both", TotalRunout, "bore", 0.1, "A-K");
    // The journal leans about its middle by a two-hundredth; the barrel holds the common axis back.
    const auto checks = checked([](bush::Face face, const glm::dvec3& at) {
        return face == bush::Journal ? (at.z - 10) / 200 * at.x / 12 : 0;
    });
    EXPECT_MEASURED(checks["on one"], 2 * 22.0 / 200, 0.02);
    EXPECT_LT(checks["on both"].actual.value(), 0.1);
}

TEST_F(Bush, ABentAxisIsNotStraight) {
    trial.zone("axis", Straightness, "bore", 0.05).ofAxis = true;
    const auto bent = [](bush::Face face, const glm::dvec3& at) {
        return face == bush::Bore ? 0.1 * std::pow(at.z / 16 - 1, 2) * at.x / 6 : 0;
    };
    EXPECT_MEASURED(checked(bent)["axis"], 0.1, 0.012);
}

TEST_F(Bush, AnyPoseOfATurnedPartGetsItsVerdicts) {
    trial.document.plan->method = Plan::Method::BestFit;
    trial.zone("runout", Runout, "barrel", 0.05, "A B");
    trial.zone("profile", Profile, "all", 0.1, "A B");
    Mesh scan = bush::scanOf([](bush::Face, const glm::dvec3&) { return 0.0; }, bush::Source::Cloud, random);
    const glm::dmat4 pose = poseFrom(random, 100);
    std::ranges::for_each(scan.positions, [&](glm::vec3& point) { point = pose * glm::dvec4(point, 1); });
    for (const CheckResult& result : trial.checkedOn(scan)) {
        EXPECT_EQ(result.verdict, Verdict::Pass) << result.check.name << wordsOf(result.problem);
    }
}

TEST(SymmetricPart, AVerdictThatDependsOnItsPoseIsWithheld) {
    Trial trial(soupOf(boxMesh(glm::dvec3(0), {60, 40, 20})));
    trial.document.plan->method = Plan::Method::BestFit;
    trial.name("top", {{30, 20, 20}});
    trial.name("end", {{0, 20, 10}});
    trial.zone("top", Flatness, "top", 0.02);
    trial.zone("end", Flatness, "end", 0.02);
    std::vector<glm::dvec3> points = boxPoints({60, 40, 20});
    for (glm::dvec3& point : points) {
        point += glm::dvec3(100, 0, glm::distance(point, {30, 20, 20}) < 5 ? 0.05 : 0);
    }
    const auto checks = trial.checkedOn(points);
    expectNotMeasured(checks["top"], "several poses");
    EXPECT_EQ(checks["end"].verdict, Verdict::Pass);
}

} // namespace
} // namespace partscope::test
