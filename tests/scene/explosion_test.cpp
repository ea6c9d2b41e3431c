#include "scene/edits.h"
#include "scene/explosion.h"
#include "tests/support/shapes.h"

#include <gtest/gtest.h>

namespace partscope::test {
namespace {

/// Its head is at `head`, and its shank of 12 runs from there along `sense` times Z.
Mesh boltAt(const glm::dvec3& head, double sense) {
    const Box shank = boxAround(head + glm::dvec3(-1, -1, 0), head + glm::dvec3(1, 1, 12 * sense));
    const Box cap = boxAround(head + glm::dvec3(-3, -3, 0), head + glm::dvec3(3, 3, -2 * sense));
    return joined(boxMesh(shank.min, shank.max), boxMesh(cap.min, cap.max));
}

/// From z = `low` to `high`, with a square hole of side 2 around x = 10.
Mesh plateWithAHole(double low, double high, double reach) {
    return joined(
        joined(boxMesh({-reach, -reach, low}, {9, reach, high}), boxMesh({11, -reach, low}, {reach, reach, high})),
        joined(boxMesh({9, -reach, low}, {11, -1, high}), boxMesh({9, 1, low}, {11, reach, high})));
}

TEST(Explosion, ABoltLeavesByItsHeadWhereverItsMiddleLies) {
    // The bolt's middle is below that of the whole, and its head is on top.
    const auto scene = sceneOf({joined(plateWithAHole(-20, 0, 40), boxMesh({-40, -40, 0}, {-30, 40, 80})),
                                plateWithAHole(0, 4, 16), boltAt({10, 0, 4}, -1)});
    const std::vector<glm::dvec3> shifts = Explosion(*scene).shiftsAt(1);
    EXPECT_EQ(shifts[0], glm::dvec3(0));
    EXPECT_GT(shifts[1].z, 0);
    EXPECT_GT(shifts[2].z, shifts[1].z + 12) << "its tip is above the bracket";
    EXPECT_EQ(glm::dvec2(shifts[2]), glm::dvec2(0));
}

TEST(Explosion, ABoltAndItsNutLeaveOnOppositeSidesThoughTheyAreOneSubassembly) {
    const Mesh nut = joined(boxMesh({6, -4, -7}, {9, 4, -5}), boxMesh({11, -4, -7}, {14, 4, -5}));
    const Model model{.nodes = {{},
                                {.parent = 0, .mesh = 0},
                                {.name = "fastener", .parent = 0},
                                {.parent = 2, .mesh = 1},
                                {.parent = 2, .mesh = 2}},
                      .meshes = {plateWithAHole(-5, 4, 40), boltAt({10, 0, 4}, -1), nut}};
    const std::vector<glm::dvec3> shifts = Explosion(Scene(withModel({}, "/model"), libraryOf(model))).shiftsAt(1);
    EXPECT_GT(shifts[1].z, 12);
    EXPECT_LT(shifts[2].z, 0);
}

TEST(Explosion, ASubassemblyLeavesWholeBeforeItOpens) {
    const Model model{.nodes = {{},
                                {.parent = 0, .mesh = 0},
                                {.name = "lid", .parent = 0},
                                {.parent = 2, .mesh = 1},
                                {.parent = 2, .mesh = 2}},
                      .meshes = {plateWithAHole(-20, 0, 40), plateWithAHole(0, 4, 16), boltAt({10, 0, 4}, -1)}};
    const Explosion explosion(Scene(withModel({}, "/model"), libraryOf(model)));
    const std::vector<glm::dvec3> half = explosion.shiftsAt(0.5);
    EXPECT_GT(half[1].z, 8);
    EXPECT_EQ(half[1], half[2]);
    const std::vector<glm::dvec3> full = explosion.shiftsAt(1);
    EXPECT_GT(full[2].z, full[1].z + 12);
}

} // namespace
} // namespace partscope::test
