#include "tests/metrology/workpiece.h"

namespace partscope::test {
namespace {

using enum Quantity;

const Mesh solidBlock = boxMesh({0, 0, 0}, {60, 40, 10});

void expectLost(Workpiece& part, const std::vector<PartAnchor>& anchors) {
    for (const PartAnchor& anchor : anchors) {
        const Reading reading = part.read({anchor});
        EXPECT_TRUE(reading.problem && reading.problem->code == "feature_lost") << static_cast<int>(anchor.anchor.kind);
        EXPECT_TRUE(reading.figures.empty());
    }
}

TEST(ChangedFile, AHoleThatGrewOrMovedALittleIsTheSameHole) {
    inAnyPose(meshOf({}), 6, [](Workpiece& plate) {
        const std::vector holes{plate.pick({25, 15.2, 6}), plate.pick({25.1, 15, 10}),
                                plate.hover({25.1, 15, 4}, 0.3, Plane{{0, 0, 4}}).anchor};
        const PartAnchor side = plate.pick({0, 20, 5});
        plate.reload(meshOf({.centre = {22, 14}, .diameter = 12, .sides = 36}));
        for (const PartAnchor& hole : holes) {
            EXPECT_NEAR(plate.value(Diameter, {hole}), 12, 1e-4);
            EXPECT_NEAR(plate.value(Distance, {side, hole}), 22, 1e-4);
        }
        plate.reload(meshOf({.centre = {32, 15}}));
        expectLost(plate, holes);
        plate.reload(solidBlock);
        expectLost(plate, holes);
        plate.reload(joined(boxMesh({0, 0, -5}, {60, 40, -1}), [] {
            Mesh pin = cylinderMesh(5, 10, 24);
            std::ranges::for_each(pin.positions, [](glm::vec3& position) { position += glm::vec3(20, 15, 0); });
            return pin;
        }()));
        expectLost(plate, holes);
        plate.reload(meshOf({}));
        EXPECT_NEAR(plate.value(Diameter, {holes[0]}), 10, 1e-4);
    });
}

TEST(ChangedFile, FacesEdgesAndCornersAreFollowedAsThePartGrows) {
    inAnyPose(meshOf({}), 6, [](Workpiece& plate) {
        const std::vector faces{plate.pick({45, 30, 10}), plate.pick({45, 30, 0})};
        const std::vector rims{plate.pick({25.1, 15, 10}), plate.pick({25.1, 15, 0})};
        const std::vector corners{plate.pick({0, 0, 0}), plate.pick({60, 40, 10})};
        const PartAnchor edge = plate.pick({40, 0, 10});
        const PartAnchor hole = plate.pick({25, 15.2, 6});
        plate.reload(meshOf({.size = {70, 40, 16}}));
        EXPECT_NEAR(plate.value(Distance, faces), 16, 1e-4);
        EXPECT_NEAR(plate.value(Distance, rims), 16, 1e-4);
        EXPECT_NEAR(plate.value(Distance, corners), std::hypot(70, 40, 16), 1e-4);
        EXPECT_NEAR(plate.value(Length, {edge}), 70, 1e-4);
        EXPECT_NEAR(plate.value(Length, {hole}), 16, 1e-4);
    });
}

TEST(ChangedFile, AFilledPocketDoesNotBecomeTheTopFace) {
    const Plate pocket{.size = {40, 40, 10}, .centre = {20, 20}, .diameter = 38, .floor = 9};
    inAnyPose(meshOf(pocket), 6, [&](Workpiece& plate) {
        const PartAnchor floor = plate.pick({22, 21, 9});
        const PartAnchor bottom = plate.pick({5, 9, 0});
        Plate deeper = pocket;
        deeper.floor = 4;
        plate.reload(meshOf(deeper));
        EXPECT_NEAR(plate.value(Distance, {floor, bottom}), 4, 1e-4);
        plate.reload(boxMesh({0, 0, 0}, pocket.size));
        expectLost(plate, {floor});
    });
}

TEST(ChangedFile, ARemovedFinIsNotMistakenForTheNext) {
    const Mesh upper = boxMesh({0, 0, 4}, {60, 40, 5});
    const Mesh lower = boxMesh({0, 0, 0}, {60, 40, 1});
    inAnyPose(joined(upper, lower), 6, [&](Workpiece& fins) {
        const std::vector picks{fins.pick({30, 20, 5}), fins.pick({30, 0, 5}), fins.pick({0, 0, 5}),
                                fins.pick({30, 0, 4.5}),
                                fins.hover({30, 20, 4.9}, 0.3, Plane{{0, 20, 0}, {0, 1, 0}}).anchor};
        fins.reload(lower);
        expectLost(fins, picks);
    });
}

TEST(ChangedFile, AFaceWithTwoHeirsIsLost) {
    Workpiece plate(boxMesh({0, 0, 4}, {60, 40, 5}));
    const PartAnchor top = plate.pick({30, 20, 5});
    plate.reload(joined(boxMesh({0, 0, 6}, {60, 40, 7}), boxMesh({0, 0, 2}, {60, 40, 3})));
    expectLost(plate, {top});
}

} // namespace
} // namespace partscope::test
