#include "tests/metrology/workpiece.h"
#include "tests/support/poses.h"

#include <numbers>

namespace partscope::test {
namespace {

using enum Quantity;
using Kind = FeatureKind;
using std::numbers::pi;

constexpr glm::dvec3 onTop{45, 30, 10};
constexpr glm::dvec3 onBottom{45, 30, 0};
constexpr glm::dvec3 onSide{60, 10, 4};
constexpr glm::dvec3 onFrontEdge{40, 0.1, 10};
constexpr glm::dvec3 onRim{25.1, 15, 10};
constexpr glm::dvec3 onWall{25, 15.2, 6};

Mesh shifted(Mesh mesh, const glm::vec3& shift) {
    for (glm::vec3& position : mesh.positions) {
        position += shift;
    }
    return mesh;
}

/// A torus of no radius is a sphere twice over; one of the two is enough.
Mesh sphereMesh(double radius) {
    Mesh sphere = torusMesh(0, radius, 40);
    std::erase_if(sphere.triangles, [](const Triangle& each) { return each[0] % 40 >= 10 && each[0] % 40 < 30; });
    return sphere;
}

TEST(Measure, ACornerBeatsAnEdgeAndAnEdgeAFaceWithinReach) {
    inAnyPose(meshOf({}), 8, [](Workpiece& plate) {
        EXPECT_EQ(plate.hover({59, 0.5, 10}, 2).feature.kind, Kind::Point);
        EXPECT_EQ(plate.hover({59, 0.5, 10}, 1).feature.kind, Kind::Line);
        EXPECT_EQ(plate.hover({59, 0.5, 10}, 0.4).feature.kind, Kind::Plane);
        EXPECT_EQ(plate.hover(onRim).feature.kind, Kind::Circle);
        EXPECT_EQ(plate.hover(onWall).feature.kind, Kind::Cylinder);
        EXPECT_EQ(plate.hover(onTop).rim.size(), 2 * (4 + 24));
    });
}

TEST(Measure, AnEdgeBehindAThinSheetIsNotTaken) {
    Workpiece sheet(meshOf({.size = {60, 40, 0.2}, .floor = 0.1}));
    EXPECT_EQ(sheet.hover({25, 15, 0}, 2).feature.kind, Kind::Plane);
}

TEST(Measure, ARowOfAFilletIsNoConeButAChamferIsOne) {
    std::vector<glm::dvec2> profile{{5, 0}, {19, 0}, {20, std::sqrt(3)}, {20, 2 + std::sqrt(3)}};
    const auto onFillet = [](double row) {
        return glm::dvec2(16, 10) + 4.0 * glm::dvec2(std::cos(row * pi / 12), std::sin(row * pi / 12));
    };
    for (int row = 0; row <= 6; ++row) {
        profile.push_back(onFillet(row));
    }
    profile.emplace_back(5, 14);
    inAnyPose(turned(profile, 48), 2, [&](Workpiece& disc) {
        for (int row = 0; row < 6; ++row) {
            const glm::dvec2 at = onFillet(row + 0.5);
            EXPECT_EQ(disc.hover({at.x, 0.3, at.y}, 0.01).feature.kind, Kind::Surface) << row;
        }
        EXPECT_EQ(disc.hover({19.5, 0.3, 0.87}, 0.01).feature.kind, Kind::Cone);
        EXPECT_NEAR(disc.value(Diameter, {disc.pick({20, 0.3, 6})}), 40, 1e-3);
    });
}

TEST(Measure, OnePickGivesItsSizeFirst) {
    inAnyPose(meshOf({}), 8, [](Workpiece& plate) {
        const auto expect = [&](const glm::dvec3& point, Quantity quantity, double value) {
            EXPECT_EQ(plate.read({plate.pick(point)}).figures.at(0).quantity, quantity);
            EXPECT_NEAR(plate.value(quantity, {plate.pick(point)}), value, 1e-5 * value);
        };
        expect(onFrontEdge, Length, 60);
        expect(onSide, Area, 400);
        expect(onRim, Diameter, 10);
        expect(onWall, Diameter, 10);
        EXPECT_NEAR(plate.value(Length, {plate.pick(onRim)}), 10 * pi, 1e-3);
        EXPECT_NEAR(plate.value(Length, {plate.pick(onWall)}), 10, 1e-3);
        EXPECT_NEAR(plate.value(Cylindricity, {plate.pick(onWall)}), 0, 1e-4);
        EXPECT_NEAR(plate.value(Flatness, {plate.pick(onTop)}), 0, 1e-4);
        EXPECT_NEAR(plate.value(Y, {plate.pick({60, 40, 10})}), plate.posed({60, 40, 10}).y / plate.scale(), 1e-4);
        EXPECT_NEAR(plate.value(X, {plate.middleAt(onRim)}), plate.posed({20, 15, 10}).x / plate.scale(), 1e-4);
        EXPECT_NEAR(plate.value(Z, {plate.middleAt(onFrontEdge)}), plate.posed({30, 0, 10}).z / plate.scale(), 1e-4);
    });
}

TEST(Measure, TwoPicksGiveWhatAMachinistExpects) {
    const Mesh pin = shifted(cylinderMesh(4, 12, 24), {80, 47, 0});
    inAnyPose(joined(meshOf({}), pin), 8, [](Workpiece& part) {
        const auto expect = [&](const glm::dvec3& a, const glm::dvec3& b, double distance, double angle) {
            for (const std::vector<PartAnchor>& picks :
                 {std::vector{part.pick(a), part.pick(b)}, std::vector{part.pick(b), part.pick(a)}}) {
                EXPECT_NEAR(part.value(Distance, picks), distance, 1e-3);
                EXPECT_NEAR(std::hypot(part.value(DistanceX, picks), part.value(DistanceY, picks),
                                       part.value(DistanceZ, picks)),
                            distance, 1e-3);
                EXPECT_NEAR(part.read(picks).find(Angle) ? part.value(Angle, picks) : -1, angle, 1e-3);
            }
        };
        expect(onTop, {80, 48, 12}, 2, 0);
        expect(onSide, onWall, 40, 0);
        expect(onSide, onRim, 40, 90);
        expect(onWall, {84, 47.2, 6}, 68, 0);
        expect(onRim, {84, 47, 12}, 68, 0);
        expect(onRim, {25.1, 15, 0}, 10, 0);
        expect(onRim, onFrontEdge, 15, 0);
        expect(onWall, onFrontEdge, 15, 90);
        expect({0, 0, 0}, {80, 48, 12}, 12, -1);
        expect(onTop, onSide, 0, 90);
        expect({0, 7, 0}, {5, 40, 10}, 10, 90);
        expect({0, 0, 0}, {60, 40, 10}, std::sqrt(5300), -1);
        // To the circle and the cylinder, not to their facets.
        expect({0, 0, 10}, onRim, 20, -1);
        expect({0, 0, 10}, onWall, 20, -1);
        EXPECT_EQ(part.read({part.pick(onTop), part.pick(onSide)}).figures.at(0).quantity, Angle);
        EXPECT_EQ(part.read({part.pick(onTop), part.pick(onBottom)}).figures.at(0).quantity, Distance);
    });
}

TEST(Measure, AnglesOpenTowardsThePicksAndZonesFollowTheTilt) {
    Mesh wedge = boxMesh({0, 0, 0}, {60, 40, 10});
    for (glm::vec3& position : wedge.positions) {
        position.z += position.z > 0 ? position.x / 120 : 0;
    }
    const double tilt = glm::degrees(std::atan(1.0 / 120));
    inAnyPose(wedge, 6, [&](Workpiece& part) {
        const PartAnchor slope = part.pick({30, 20, 10.25});
        EXPECT_NEAR(part.value(Angle, {slope, part.pick({0, 20, 5})}), 90 + tilt, 1e-3);
        EXPECT_NEAR(part.value(Angle, {slope, part.pick(onSide)}), 90 - tilt, 1e-3);
        EXPECT_NEAR(part.value(Angle, {part.pick({30, 0, 10.25}), part.pick({0, 0, 5})}), 90 + tilt, 1e-3);
        EXPECT_NEAR(part.value(Parallelism, {part.pick(onBottom), slope}), 0.5, 1e-4);
        EXPECT_NEAR(part.value(Parallelism, {part.pick(onBottom), part.pick({30, 0, 10.25})}), 0.5, 1e-4);
        EXPECT_NEAR(part.value(Perpendicularity, {part.pick(onSide), slope}), 0.5, 1e-4);
        EXPECT_NEAR(part.value(Perpendicularity, {part.pick({30, 0, 5}), slope}), 0, 1e-4);
        EXPECT_NEAR(part.value(Distance, {part.pick(onBottom), slope}), 10, 1e-4);
    });
}

TEST(Measure, ThreePointsGiveACircleAndAnAngle) {
    inAnyPose(meshOf({}), 6, [](Workpiece& plate) {
        const std::vector picks{plate.pick({0, 0, 10}), plate.pick({60, 0, 10}), plate.pick({60, 40, 10})};
        EXPECT_NEAR(plate.value(Diameter, picks), std::hypot(60, 40), 1e-4);
        EXPECT_NEAR(plate.value(Angle, picks), 90, 1e-4);
        EXPECT_CLOSE(*plate.read(picks).constructed.value().centre, (plate.posed({30, 20, 10})), 1e-4 * plate.scale());
    });
}

TEST(Measure, DegeneratePicksGetAReasonAndNoNumber) {
    inAnyPose(meshOf({}), 6, [](Workpiece& plate) {
        const PartAnchor corner = plate.pick({0, 0, 10});
        for (const std::vector<PartAnchor>& picks :
             {std::vector{corner, plate.middleAt(onFrontEdge), plate.pick({60, 0, 10})},
              std::vector{corner, corner, plate.pick({60, 0, 10})},
              std::vector{corner, plate.pick(onTop), plate.pick(onSide)},
              std::vector{plate.pick(onTop), plate.pick({5, 5, 10})}, std::vector<PartAnchor>()}) {
            EXPECT_TRUE(plate.read(picks).problem);
            EXPECT_TRUE(plate.read(picks).figures.empty());
        }
    });
}

TEST(Measure, ConesAndSpheresAreToldFromCylindersAndOtherSurfaces) {
    Mesh cone = cylinderMesh(10, 8, 30);
    for (glm::vec3& position : cone.positions) {
        position *= position.z > 0 ? glm::vec3(0.5, 0.5, 1) : glm::vec3(1);
    }
    inAnyPose(joined(cone, shifted(sphereMesh(10), {0, 0, 30})), 4, [](Workpiece& part) {
        EXPECT_NEAR(part.value(Angle, {part.pick({7.5, 0.3, 4})}), 2 * glm::degrees(std::atan(5.0 / 8)), 1e-3);
        EXPECT_NEAR(part.value(Diameter, {part.pick({7, 5, 35})}), 20, 1e-4);
        EXPECT_NEAR(part.value(Distance, {part.pick({7, 5, 35}), part.pick({1, 1, 8})}), 12, 1e-4);
    });
    EXPECT_EQ(Workpiece(torusMesh(40, 10, 60, 0.1)).hover({45, 9, 8}).feature.kind, Kind::Surface);
}

TEST(Measure, TwoPicksOnOneFreeformSurfaceAreTwoPlaces) {
    Workpiece ring(torusMesh(40, 10, 60, 0.1));
    EXPECT_NEAR(ring.value(Distance, {ring.pick({50, 0, 0}), ring.pick({-30, 0, 0})}), 80, 1e-4);
}

TEST(Measure, ASectionsOutlineHasItsTrueCornersLinesAndCircles) {
    inAnyPose(meshOf({}), 6, [](Workpiece& plate) {
        const Plane level{{0, 0, 4}, {0, 0, 1}};
        const auto pick = [&](const glm::dvec3& point, const Plane& plane) {
            return plate.hover(point, 0.3, plane).anchor;
        };
        EXPECT_NEAR(plate.value(Diameter, {pick({25.1, 15.3, 4}, level)}), 10, 1e-4);
        EXPECT_NEAR(plate.value(Length, {pick({30, 0.1, 4}, level)}), 60, 1e-4);
        EXPECT_NEAR(plate.value(Distance, {pick({0.1, 0.1, 4}, level), plate.pick({0, 0, 10})}), 6, 1e-4);
        EXPECT_NEAR(plate.value(Area, {pick({40, 30, 4}, level)}), 2400 - 12 * 25 * std::sin(pi / 12), 1e-2);
        EXPECT_NEAR(plate.value(Distance, {pick({40, 30, 4}, level), plate.pick({60, 0, 7})}), 0, 1e-4);
        EXPECT_NEAR(plate.value(Diameter, {pick({25.1, 15.3, 10}, {{0, 0, 10}, {0, 0, 1}})}), 10, 1e-4);

        // Three millimetres from the axis, the hole is eight wide.
        const Plane upright{{0, 18, 0}, {0, 1, 0}};
        EXPECT_NEAR(plate.value(Distance, {pick({15.9, 18, 5}, upright), pick({24.1, 18, 5}, upright)}), 8, 1e-4);
        EXPECT_NEAR(plate.value(Length, {pick({40, 18, 9.9}, upright)}), 36, 1e-4);
        const Plane slanted{{20, 15, 5}, glm::normalize(glm::dvec3(0.2, 0, 1))};
        EXPECT_EQ(plate.hover({20, 20.1, 5}, 0.3, slanted).feature.kind, Kind::Plane);
    });
}

TEST(Measure, DimensionsFollowTheirPart) {
    Workpiece plate(meshOf({}));
    const PartAnchor hole = plate.pick(onWall);
    const PartAnchor face = plate.pick(onSide);
    const PartAnchor mouth = plate.pick(onRim);
    const PartAnchor spot = std::apply(spotOn, aimNear(plate.scene, onTop).value());
    Random random(3);
    for (int round = 0; round < 10; ++round) {
        const double across = random.between(0.1, 9);
        const double along = round % 2 == 0 ? across : random.between(0.1, 9);
        const Placement placement{
            random.within(1e4), random.within(180), {round % 3 == 0 ? -across : across, across, along}};
        plate.edit([&](ModelEntry& entry) {
            entry.placements[""] = placement;
            entry.assumedUnit = Unit::Inch;
            entry.hidden = {""};
        });
        EXPECT_NEAR(plate.value(Diameter, {hole}) / 25.4, 10 * across, 1e-4);
        EXPECT_NEAR(plate.value(Length, {hole}) / 25.4, 10 * along, 1e-4);
        EXPECT_NEAR(plate.value(Area, {face}) / (25.4 * 25.4), 400 * across * along, 1e-4);
        EXPECT_NEAR(plate.value(Distance, {hole, face}) / 25.4, 40 * across, 1e-4);
        EXPECT_NEAR(plate.value(Length, {mouth}) / 25.4, 10 * pi * across, 1e-4);
        EXPECT_CLOSE(plate.read({spot}).ends.at(0),
                     (matrixOf(placement, 25.4 * glm::dvec3(30, 20, 5)) * glm::dvec4(25.4 * onTop, 1)), 1e-6);
    }

    plate.edit([](ModelEntry& entry) {
        entry = {entry.id, entry.path, Unit::Millimetre, {{"", {.scale = {2, 1, 1}}}}};
    });
    EXPECT_FALSE(plate.read({hole}).find(Diameter));
    EXPECT_TRUE(plate.read({hole, face}).problem);
    PartAnchor centre = mouth;
    centre.anchor.takes = Anchor::Takes::Middle;
    EXPECT_NEAR(plate.value(Distance, {centre, face}), 80, 1e-4);
}

TEST(Measure, AMissingPartOrAPreviewHasAProblem) {
    Workpiece plate(meshOf({}));
    const PartAnchor hole = plate.pick(onWall);
    EXPECT_TRUE(plate.read({{hole.model + 1, hole.part, hole.anchor}}).problem);
    EXPECT_TRUE(plate.read({{hole.model, "/other", hole.anchor}}).problem);

    auto preview = std::make_shared<LoadedModel>(*plate.scene.model(hole.model));
    preview->isPreview = true;
    const Scene loading(plate.scene.document(), {{"/model", preview}});
    EXPECT_TRUE(plate.measurer.read(loading.finder(), {hole}).problem);
    const auto [part, aim] = aimNear(loading, onWall).value();
    EXPECT_FALSE(plate.measurer.candidateAt(part, aim));
}

TEST(Measure, AModelThatHasLeftTheSceneIsLetGo) {
    Workpiece plate(meshOf({}));
    plate.pick(onWall);
    const std::weak_ptr<const LoadedModel> old = plate.scene.models().front();
    plate.reload(meshOf({}));
    plate.pick(onWall);
    EXPECT_TRUE(old.expired());
}

TEST(Measure, AStopRequestLeavesItUsable) {
    Workpiece plate(meshOf({}));
    std::stop_source stop;
    stop.request_stop();
    for (int round = 0; round < 2; ++round) {
        const auto [part, aim] = aimNear(plate.scene, onWall).value();
        EXPECT_THROW(plate.measurer.candidateAt(part, aim, {stop.get_token(), {}}), Cancelled);
        plate.pick(onTop);
    }
    EXPECT_NEAR(plate.value(Diameter, {plate.pick(onWall)}), 10, 1e-4);
}

TEST(Verdict, LimitsCountFromTheNominalAndIncludeThemselves) {
    const Limits bore{.quantity = Diameter, .nominal = 10.1, .lower = -0.1, .upper = 0.2};
    EXPECT_EQ(verdictOf(bore, 10.3), Verdict::Pass);
    EXPECT_EQ(verdictOf(bore, 10.3F), Verdict::Pass);
    EXPECT_EQ(verdictOf(bore, 10), Verdict::Pass);
    EXPECT_EQ(verdictOf(bore, 10.3001), Verdict::Fail);
    EXPECT_EQ(verdictOf(bore, 9.9999), Verdict::Fail);
    EXPECT_EQ(verdictOf(bore, {}), Verdict::NotMeasured);
    EXPECT_EQ(verdictOf({.quantity = Diameter, .nominal = 10}, 11), Verdict::None);
    EXPECT_EQ(verdictOf({.quantity = Distance, .nominal = 2, .lower = 0}, 1e6), Verdict::Pass);
    EXPECT_EQ(verdictOf({.quantity = Flatness, .upper = 0.05}, 0.05), Verdict::Pass);
    EXPECT_EQ(verdictOf({.quantity = Flatness, .upper = 0.05}, 0.051), Verdict::Fail);
}

} // namespace
} // namespace partscope::test
