#include "tests/engine/expectations.h"
#include "tests/engine/trial.h"
#include "tests/io/problems.h"
#include "tests/support/poses.h"

#include <gmock/gmock.h>

#include <numbers>

namespace partscope::test {
namespace {

using std::numbers::pi;
const glm::dvec3 blockSize(60, 40, 20);

class BlockChecks : public testing::Test {
protected:
    Trial trial{soupOf(boxMesh(glm::dvec3(0), blockSize))};
    PartAnchor top = trial.pick({30, 20, 20});
    PartAnchor bottom = trial.pick({30, 20, 0});
    PartAnchor left = trial.pick({0, 20, 10});
};

TEST_F(BlockChecks, EdgesAndCornersComeFromTheirFacesAndASunkFaceSpoilsNoOther) {
    const PartAnchor corner = trial.pick(blockSize);
    trial.add("height", Quantity::Distance, {bottom, top}, 0.5);
    trial.add("edge", Quantity::Length, {trial.pick({25, 0, 20})});
    trial.add("diagonal", Quantity::Distance, {trial.pick({0, 0, 0}), corner});
    trial.add("across", Quantity::DistanceY, {trial.pick({25, 0, 20}), trial.pick({25, 40, 0})});
    trial.add("x", Quantity::X, {corner});
    trial.add("position", Quantity::Position, {corner});
    trial.add("side", Quantity::Flatness, {left}, 0.001);
    trial.add("profile", Quantity::Profile, {top});
    trial.add("area", Quantity::Area, {top});
    const glm::dvec3 made(60.2, 39.9, 18.5);
    const auto checks = trial.checkedOn(boxPoints(made, 80));
    EXPECT_MEASURED(checks["height"], 18.5, 1e-4);
    EXPECT_EQ(checks["height"].nominal, 20);
    EXPECT_EQ(checks["height"].verdict, Verdict::Fail);
    EXPECT_MEASURED(checks["edge"], 60.2, 1e-4);
    EXPECT_MEASURED(checks["diagonal"], glm::length(made), 1e-4);
    EXPECT_MEASURED(checks["across"], 39.9, 1e-4);
    EXPECT_MEASURED(checks["x"], 60.2, 1e-4);
    EXPECT_MEASURED(checks["position"], 2 * glm::distance(made, blockSize), 1e-4);
    EXPECT_MEASURED(checks["side"], 0, 1e-4);
    EXPECT_MEASURED(checks["profile"], 3, 1e-4);
    EXPECT_MEASURED(checks["Whole surface"], -1.5, 1e-4);
    expectNotMeasured(checks["area"], "cannot give");
}

TEST_F(BlockChecks, ATiltedFaceIsFlatButNotParallel) {
    trial.add("flatness", Quantity::Flatness, {top});
    trial.add("parallelism", Quantity::Parallelism, {bottom, top});
    trial.add("perpendicularity", Quantity::Perpendicularity, {left, top});
    trial.add("angle", Quantity::Angle, {left, top});
    std::vector<glm::dvec3> points = boxPoints(blockSize, 120);
    constexpr double slope = 0.002;
    for (glm::dvec3& point : points) {
        point.z *= 1 + slope * point.x / 20;
    }
    const auto checks = trial.checkedOn(points);
    EXPECT_MEASURED(checks["flatness"], 0, 1e-4);

    EXPECT_MEASURED(checks["parallelism"], slope * 60, 1e-4);
    EXPECT_MEASURED(checks["perpendicularity"], slope * 60, 1e-4);
    EXPECT_MEASURED(checks["angle"], 90 + glm::degrees(std::atan(slope)), 1e-4);
}

TEST_F(BlockChecks, FlatnessIsTheMinimumZoneAndIgnoresRoundedEdges) {
    trial.add("flatness", Quantity::Flatness, {top});
    std::vector<glm::dvec3> points;
    addGrid(points, 100, [](double u, double v) {
        const glm::dvec2 at(60 * u, 40 * v);
        const bool atEdge = std::min({at.x, at.y, 60 - at.x, 40 - at.y}) < 0.4;
        // A pad off the middle tilts a least-squares plane, which would give more than its height.
        return glm::dvec3(at, 20 + (atEdge ? -0.1 : (glm::distance(at, {45, 20}) < 9 ? 0.05 : 0)));
    });
    EXPECT_MEASURED(trial.checkedOn(points)["flatness"], 0.05, 1e-3);
}

TEST_F(BlockChecks, WhatTheScanMissedDoesNotPass) {
    trial.add("height", Quantity::Distance, {bottom, top});
    trial.add("top", Quantity::Flatness, {top});
    trial.add("tight", Quantity::Profile, {top}, 0.01);
    trial.add("spot", Quantity::Deviation, {{1, {}, {.takes = Anchor::Takes::Spot, .point = {50, 20, 20}}}});
    std::vector<glm::dvec3> points;
    addGrid(points, 40, [](double u, double v) { return glm::dvec3(30 * u, 40 * v, 20.02); });
    const auto checks = trial.checkedOn(points);
    expectNotMeasured(checks["height"], "Too few points");
    expectNotMeasured(checks["top"], "cover only 5");
    expectNotMeasured(checks["spot"], "missed");
    // The rest of the face could only make it worse.
    EXPECT_EQ(checks["tight"].verdict, Verdict::Fail);
    EXPECT_EQ(verdictOf(std::array{checks["Whole surface"], checks["top"]}), Verdict::NotMeasured);
}

TEST_F(BlockChecks, ADistanceLimitDropsATableButCannotHideALump) {
    trial.document.plan->distanceLimit = 1;
    // The side that it stands on cannot be seen.
    trial.document.plan->coverage = 0.7;
    trial.add("top", Quantity::Flatness, {top}, 0.05);
    trial.add("left", Quantity::Flatness, {left}, 0.05);
    std::vector<glm::dvec3> points = boxPoints(blockSize);
    std::erase_if(points, [](const glm::dvec3& point) { return point.z == 0; });
    addGrid(points, 30, [](double u, double v) { return glm::dvec3(62 + 30 * u, 40 * v, 0); });
    EXPECT_EQ(trial.checkedOn(points)["Whole surface"].verdict, Verdict::Pass);

    for (glm::dvec3& point : points) {
        point.z += glm::distance(point, {30, 20, 20}) < 6 ? 3 : 0;
    }
    const auto checks = trial.checkedOn(points);
    expectNotMeasured(checks["Whole surface"], "distance limit");
    expectNotMeasured(checks["top"], "distance limit");
    EXPECT_EQ(checks["left"].verdict, Verdict::Pass);
}

TEST_F(BlockChecks, ATableIsLeftOutRightUpToThePartButABurrOrAFinIsNot) {
    trial.document.plan->distanceLimit = 1.5;
    Random random(1);
    const auto onBlock = [&](const std::function<glm::dvec3(double, double)>& place, std::vector<glm::dvec3> points) {
        addGrid(points, 100, [&](double u, double v) { return place(u, v) + random.between(-0.02, 0.02); });
        return points;
    };
    const auto sheetAt = [](double z) {
        return [z](double u, double v) { return glm::dvec3(60 + 30 * u, 40 * v, z); };
    };
    const std::vector<glm::dvec3> block = boxPoints(blockSize);
    const std::vector<glm::dvec3> onTable = onBlock(sheetAt(0), block);
    const CheckResult surface = trial.checkedOn(onTable)["Whole surface"];
    EXPECT_EQ(surface.verdict, Verdict::Pass);
    EXPECT_EQ(surface.points, block.size());
    EXPECT_EQ(trial.inspected()->findings.tooFar, 100 * 100);

    const auto burr = [](double u, double v) { return glm::dvec3(60 + 0.5 * u, 10 + v, 0.2); };
    EXPECT_MEASURED(trial.checkedOn(onBlock(burr, onTable))["Whole surface"], 0.5, 0.03);
    EXPECT_EQ(trial.checkedOn(onBlock(sheetAt(10), block))["Whole surface"].verdict, Verdict::Fail);
}

TEST_F(BlockChecks, AnActualThatIsNotAlignedOrInOtherUnitsGivesNoValues) {
    trial.add("height", Quantity::Distance, {bottom, top});
    for (const auto& [scale, shift, reason] : {std::tuple(1.0, 15.0, "aligning"),
                                               {0.1, 0.0, "centimetres"},
                                               {1 / 25.4, 0.0, "inches"},
                                               {0.001, 0.0, "in metres"}}) {
        std::vector<glm::dvec3> points = boxPoints(blockSize, 20);
        for (glm::dvec3& point : points) {
            point = scale * point + shift + 3.0;
        }
        const auto checks = trial.checkedOn(points);
        expectNotMeasured(checks["Whole surface"], reason);
        expectNotMeasured(checks["height"], reason);
        EXPECT_EQ(checks["height"].nominal, 20);
    }
    std::vector<glm::dvec3> patch;
    addGrid(patch, 20, [](double u, double v) { return glm::dvec3(20 + 6 * u, 20 + 6 * v, 20.05); });
    trial.document.plan->coverage = 0;
    EXPECT_MEASURED(trial.checkedOn(patch)["Whole surface"], 0.05, 1e-5);
}

TEST(CoarseActual, AFilledPocketFailsThoughEveryVertexIsOnTheNominal) {
    const Mesh filled{.positions = {{0, 0, 0}, {50, 0, 0}, {0, 50, 0}, {0, 0, 50}},
                      .triangles = {{0, 1, 3}, {1, 2, 3}, {2, 0, 3}, {0, 2, 1}}};
    Mesh pocketed = filled;
    pocketed.positions.emplace_back(12, 12, 5);
    pocketed.triangles.pop_back();
    pocketed.triangles.insert(pocketed.triangles.end(), {{0, 2, 4}, {2, 1, 4}, {1, 0, 4}});
    Trial trial(pocketed);
    EXPECT_MEASURED(trial.checkedOn(pocketed)["Whole surface"], 0, 1e-9);

    // Under the apex, the two steepest sides of the pocket are 12 × 5 / 13 away.
    const CheckResult surface = trial.checkedOn(filled)["Whole surface"];
    ASSERT_EQ(surface.verdict, Verdict::Fail);
    EXPECT_GT(surface.actual, 60.0 / 13 - 0.1);
    EXPECT_LT(surface.actual, 5);
    const Findings findings = trial.inspected()->findings;
    EXPECT_EQ(findings.worst.front().distance, surface.actual);
    EXPECT_NEAR(findings.statistics.value().max, *surface.actual, 1e-6);
    EXPECT_LT(findings.notMeasured.value(), 0.001);

    trial.document.plan->distanceLimit = trial.document.plan->surfaceTolerance();
    expectNotMeasured(trial.checkedOn(filled)["Whole surface"], "distance limit");
}

TEST_F(BlockChecks, ADeviationPinnedToTheActualMovesToTheNominalForTheNextOne) {
    const std::vector<glm::dvec3> first = boxPoints({60, 40, 20.25});
    trial.add("spot", Quantity::Deviation,
              {{2, {}, {.takes = Anchor::Takes::Spot, .point = first[first.size() - 1275]}}});
    EXPECT_MEASURED(trial.checkedOn(first)["spot"], 0.25, 1e-5);
    const Document carried = withSpotsOnNominal(*trial.scene(), *trial.design);
    expectNotMeasured(trial.checkedOn(boxPoints({60, 40, 19.9}))["spot"], "another actual");
    trial.document = carried;
    EXPECT_MEASURED(trial.checkedOn(boxPoints({60, 40, 19.9}))["spot"], -0.1, 1e-5);
}

TEST_F(BlockChecks, DatumsLeaveAFaultWhereItIs) {
    setAlignment(*trial.document.plan, Plan::Method::Datums, std::array{bottom, trial.pick({30, 0, 10}), left});
    std::vector<glm::dvec3> points = boxPoints({60, 40, 20.2}, 30);
    const glm::dvec3 shift(0.3, -0.2, 0.4);
    std::ranges::for_each(points, [&](glm::dvec3& point) { point += shift; });
    trial.checkedOn(points);
    const Alignment alignment = trial.inspected()->findings.alignment.value();
    EXPECT_TRUE(alignment.isGood());
    EXPECT_CLOSE(alignment.transform[3], (-shift), 1e-4);

    std::vector<glm::dvec3> withoutLeft = boxPoints(blockSize, 30);
    std::erase_if(withoutLeft, [](const glm::dvec3& point) { return point.x == 0; });
    EXPECT_EQ(problemOf([&] { return trial.checkedOn(withoutLeft); }).value().code, "datum_not_measured");
}

class PinChecks : public testing::Test {
protected:
    /// `radius` at each angle and height, about an axis that leans along X.
    static std::vector<glm::dvec3> pinPoints(double degrees, double lean,
                                             const std::function<double(double, double)>& radius) {
        std::vector<glm::dvec3> points;
        addGrid(points, 120, [&](double u, double v) {
            const double angle = glm::radians(degrees) * u;
            const double out = radius(angle, 30 * v);
            return glm::dvec3(out * std::cos(angle) + lean * v, out * std::sin(angle), 30 * v);
        });
        for (const double z : {0.0, 30.04}) {
            addGrid(points, 40, [&](double u, double v) {
                return glm::dvec3(9.9 * std::sqrt(u) * glm::dvec2(std::cos(2 * pi * v), std::sin(2 * pi * v)), z);
            });
        }
        return points;
    }

    Trial trial{soupOf(cylinderMesh(10, 30, 48))};
    PartAnchor wall = trial.pick({7, 7.2, 15});
    PartAnchor rim = trial.pick({10, 0, 30});
};

TEST_F(PinChecks, ALobedPinHasItsSizeAndFormWhateverTheFacets) {
    trial.add("diameter", Quantity::Diameter, {wall});
    trial.add("cylindricity", Quantity::Cylindricity, {wall});
    trial.add("length", Quantity::Length, {wall});
    trial.add("radius", Quantity::Radius, {rim});
    trial.add("roundness", Quantity::Roundness, {rim});
    trial.add("z", Quantity::Z, {rim});
    const auto checks =
        trial.checkedOn(pinPoints(360, 0, [](double angle, double) { return 10.025 + 0.01 * std::cos(3 * angle); }));
    EXPECT_MEASURED(checks["diameter"], 20.05, 2e-4);
    // Averaging takes a fiftieth off three lobes.
    EXPECT_MEASURED(checks["cylindricity"], 0.02, 5e-4);
    EXPECT_MEASURED(checks["length"], 30.04, 1e-4);
    EXPECT_MEASURED(checks["radius"], 10.025, 2e-4);
    EXPECT_MEASURED(checks["roundness"], 0.02, 5e-4);
    EXPECT_MEASURED(checks["z"], 30.04, 1e-4);
}

TEST_F(PinChecks, ALeaningPinIsOutOfPositionAndOutOfSquare) {
    trial.add("position", Quantity::Position, {wall});
    trial.add("rim", Quantity::Position, {rim});
    trial.add("square", Quantity::Perpendicularity, {trial.pick({2, 3, 0}), wall});
    const auto checks = trial.checkedOn(pinPoints(360, 0.06, [](double, double) { return 10; }));
    EXPECT_MEASURED(checks["position"], 0.12, 1e-4);
    EXPECT_MEASURED(checks["rim"], 0.12, 1e-4);
    EXPECT_MEASURED(checks["square"], 0.06, 1e-4);
}

TEST_F(PinChecks, ASliverGivesNoRadiusAndHalfAPinNoSize) {
    trial.add("radius", Quantity::Radius, {wall});
    trial.add("diameter", Quantity::Diameter, {wall});
    trial.add("cylindricity", Quantity::Cylindricity, {wall});
    const auto radius = [](double, double) { return 10.01; };
    expectNotMeasured(trial.checkedOn(pinPoints(30, 0, radius))["radius"], "cover only");
    expectNotMeasured(trial.checkedOn(pinPoints(100, 0, radius))["radius"], "round the feature");
    const auto checks = trial.checkedOn(pinPoints(180, 0, radius));
    EXPECT_MEASURED(checks["radius"], 10.01, 1e-4);
    expectNotMeasured(checks["diameter"], "cover only");
    expectNotMeasured(checks["cylindricity"], "cover only");
}

TEST_F(PinChecks, ACoarseMeshHasTheDiameterOfItsCorners) {
    trial.add("diameter", Quantity::Diameter, {wall});
    trial.add("radius", Quantity::Radius, {rim});
    trial.add("length", Quantity::Length, {wall});
    const auto checks = trial.checkedOn(cylinderMesh(10.05, 30.04, 24));
    EXPECT_MEASURED(checks["diameter"], 20.1, 1e-4);
    EXPECT_MEASURED(checks["radius"], 10.05, 1e-4);
    EXPECT_MEASURED(checks["length"], 30.04, 1e-4);
}

/// `radius` and height as `profile` gives them from 0 to 1, turned about the upright through `axis`.
void addTurned(std::vector<glm::dvec3>& points, const glm::dvec2& axis,
               const std::function<glm::dvec2(double)>& profile) {
    addGrid(points, 90, [&](double u, double v) {
        const glm::dvec2 at = profile(v);
        return glm::dvec3(axis + at.x * glm::dvec2(std::cos(2 * pi * u), std::sin(2 * pi * u)), at.y);
    });
}

TEST(ConeChecks, ATaperHasItsAngleLengthPlaceAndRims) {
    for (const double lower : {15, 10}) {
        SCOPED_TRACE(lower);
        const double upper = 25 - lower;
        Trial trial(soupOf(turned({{3, 0}, {lower, 0}, {upper, 20}, {3, 20}}, 48)));
        const PartAnchor taper = trial.pick({12.5, 0.4, 10});
        ASSERT_EQ(taper.anchor.kind, FeatureKind::Cone);
        const PartAnchor mouth = trial.pick({upper, 0, 20});
        trial.add("angle", Quantity::Angle, {taper});
        trial.add("length", Quantity::Length, {taper});
        trial.add("position", Quantity::Position, {taper});
        trial.add("profile", Quantity::Profile, {taper});
        trial.add("rim", Quantity::Diameter, {mouth});
        trial.add("rim position", Quantity::Position, {mouth});

        const glm::dvec2 axis(0.03, 0.04);
        const std::array<glm::dvec2, 4> made{{{3, 0}, {lower, 0}, {upper + 0.1, 20.05}, {3, 20.05}}};
        std::vector<glm::dvec3> points;
        for (std::size_t i = 0; i < made.size(); ++i) {
            addTurned(points, axis, [&](double v) { return glm::mix(made[i], made[(i + 1) % 4], v); });
        }
        const auto checks = trial.checkedOn(points);
        EXPECT_MEASURED(checks["angle"], 2 * glm::degrees(std::atan(std::abs(upper + 0.1 - lower) / 20.05)), 1e-3);
        EXPECT_MEASURED(checks["length"], 20.05, 1e-4);
        EXPECT_MEASURED(checks["position"], 0.1, 1e-4);
        EXPECT_MEASURED(checks["rim"], 2 * upper + 0.2, 1e-4);
        EXPECT_MEASURED(checks["rim position"], 0.1, 1e-4);
        EXPECT_EQ(checks["profile"].verdict, Verdict::Pass);
    }
}

class BallChecks : public testing::Test {
protected:
    static glm::dvec2 onMeridian(double radius, double degrees) {
        return radius * glm::dvec2(std::sin(glm::radians(degrees)), -std::cos(glm::radians(degrees)));
    }

    /// A ball of radius 10 with a bore along Z.
    static Mesh bead() {
        std::vector<glm::dvec2> profile;
        for (int degrees = 15; degrees <= 165; degrees += 5) {
            profile.push_back(onMeridian(10, degrees));
        }
        return soupOf(turned(profile, 72));
    }

    /// Of radius 10.05 about (0.03, 0.04, 0.12), from this angle off the south pole upwards.
    static std::vector<glm::dvec3> pointsFrom(double degrees) {
        std::vector<glm::dvec3> points;
        addTurned(points, {0.03, 0.04},
                  [&](double v) { return onMeridian(10.05, std::lerp(degrees, 164, v)) + glm::dvec2(0, 0.12); });
        return points;
    }

    Trial trial{bead()};
    PartAnchor ball = trial.pick({7, 0.3, 7.1});
};

TEST_F(BallChecks, ABallHasItsRadiusAndCentre) {
    ASSERT_EQ(ball.anchor.kind, FeatureKind::Sphere);
    trial.add("radius", Quantity::Radius, {ball});
    trial.add("position", Quantity::Position, {ball});
    trial.add("z", Quantity::Z, {ball});
    for (const double from : {16, 90}) {
        const auto checks = trial.checkedOn(pointsFrom(from));
        EXPECT_MEASURED(checks["radius"], 10.05, 1e-4);
        EXPECT_MEASURED(checks["position"], 2 * 0.13, 1e-4);
        EXPECT_MEASURED(checks["z"], 0.12, 1e-4);
    }
    expectNotMeasured(trial.checkedOn(pointsFrom(145))["radius"], "cover only");
}

TEST(AssemblyChecks, EachPlacementOfAPartHasItsOwnPoints) {
    Model pair{.nodes = {{}, {"first", 0, glm::dmat4(1), 0}, {"second", 0, glm::dmat4(1), 0}},
               .meshes = {soupOf(boxMesh(glm::dvec3(0), blockSize))}};
    // The second is mirrored, from x = 130 back to 70.
    pair.nodes[2].transform[0].x = -1;
    pair.nodes[2].transform[3].x = 130;
    Trial trial(pair);
    const PartAnchor firstTop = trial.pick({30, 20, 20});
    const PartAnchor secondTop = trial.pick({100, 20, 20});
    trial.add("first", Quantity::Distance, {trial.pick({30, 20, 0}), firstTop});
    trial.add("second", Quantity::Distance, {trial.pick({100, 20, 0}), secondTop});
    trial.add("step", Quantity::Distance, {firstTop, secondTop});
    trial.add("gap", Quantity::Distance, {trial.pick({60, 20, 10}), trial.pick({70, 20, 10})});
    trial.add("corner", Quantity::X, {trial.pick({130, 40, 20})});
    trial.add("spot", Quantity::Deviation, {{1, "/second", {.takes = Anchor::Takes::Spot, .point = {30, 20, 20}}}});
    std::vector<glm::dvec3> points = boxPoints({60, 40, 20.05});
    for (const glm::dvec3& point : boxPoints({60, 40, 19.9})) {
        points.push_back(point + glm::dvec3(70.03, 0, 0));
    }
    const auto checks = trial.checkedOn(points);
    EXPECT_MEASURED(checks["first"], 20.05, 1e-4);
    EXPECT_MEASURED(checks["second"], 19.9, 1e-4);
    EXPECT_MEASURED(checks["step"], 0.15, 1e-4);
    EXPECT_MEASURED(checks["gap"], 10.03, 1e-4);
    EXPECT_MEASURED(checks["corner"], 130.03, 1e-4);
    EXPECT_MEASURED(checks["spot"], -0.1, 1e-4);
    EXPECT_MEASURED(checks["Whole surface"], -0.1, 1e-4);
}

} // namespace
} // namespace partscope::test
