#include "engine/review.h"
#include "features/holes/threads.h"
#include "io/common/zip_archive.h"
#include "io/file_error.h"
#include "io/open_scene.h"
#include "io/pack.h"
#include "scene/edits.h"
#include "scene/motion.h"
#include "tests/support/cad_shapes.h"

#include <gmock/gmock.h>

#include "geometry/boolean/skin.h"
#include "geometry/vectors.h"
#include <QDir>

namespace partscope::test {
namespace {

using std::numbers::pi;

Mesh shifted(Mesh mesh, const glm::dvec3& by) {
    mesh.origin += by;
    return mesh;
}

/// A tray of 40 × 30 × 10 with a square pocket of 10 × 10, 4 deep.
Mesh trayMesh(double depth = 4) {
    return *skinOf(joined(boxMesh({0, 0, 0}, {40, 30, 10}), boxMesh({5, 5, 10 - depth}, {15, 15, 12})), 12);
}

Changes changesOf(const Scene& earlier, const Scene& later) {
    return changesIn({earlier}, {later}, {}, Skins::Made).changes;
}

TEST(Quote, ACalloutHasItsCountersinkCounterboreAndPoint) {
    const Mesh sunk = turned({{3, 0}, {20, 0}, {20, 20}, {8, 20}, {6, 18}, {6, 14}, {3, 14}}, 60);
    const Mesh blind =
        turned({{0, 0}, {20, 0}, {20, 20}, {2.5, 20}, {2.5, 10}, {0, 10 - 2.5 / std::tan(glm::radians(59.0))}}, 60);
    const HolesResult result = holesIn(*sceneOf({sunk, shifted(sunk, {50, 0, 0}), shifted(blind, {100, 0, 0})}));
    ASSERT_EQ(result.callouts.size(), 2);
    const HoleCallout& tapped = result.callouts[0];
    EXPECT_NEAR(tapped.depth.value(), 10, 1e-4);
    EXPECT_NEAR(tapped.pointAngle.value(), 118, 0.01);
    EXPECT_EQ(tapped.thread, (Thread{"M6", Thread::Source::TapDrill}));
    const HoleCallout& bored = result.callouts[1];
    ASSERT_EQ(bored.steps.size(), 2);
    EXPECT_CLOSE(glm::dvec3(bored.steps[0].diameter, bored.steps[0].depth, bored.steps[1].diameter), (12, 6, 16), 1e-4);
    EXPECT_NEAR(bored.steps[1].angle.value(), 90, 0.01);
    ASSERT_EQ(bored.entries.size(), 2);
    EXPECT_CLOSE(bored.entries[1].point, (50, 0, 20), 1e-4);
    EXPECT_CLOSE(bored.entries[1].direction, (0, 0, -1), 1e-6);
    EXPECT_FALSE(bored.depth || result.machining.deepestPocket || result.machining.sharpEdges > 0);
}

TEST(Quote, AModelledHelixIsAThread) {
    // The inside of an M8 nut: crest, flank, root and flank, six times round.
    constexpr std::uint32_t steps = 48;
    constexpr std::array<glm::dvec2, 5> profile{{{3.323, 0}, {3.323, 0.3125}, {4, 0.703}, {4, 0.859}, {3.323, 1.25}}};
    Mesh wall;
    for (std::uint32_t step = 0; step <= 6 * steps; ++step) {
        for (const glm::dvec2& at : profile) {
            const double angle = 2 * pi * (step % steps) / steps;
            wall.positions.emplace_back(at.x * std::cos(angle), at.x * std::sin(angle), at.y + 1.25 * step / steps);
        }
        for (std::uint32_t row = 5 * step - 5; step > 0 && row < 5 * step - 1; ++row) {
            wall.triangles.insert(wall.triangles.end(), {{row, row + 1, row + 6}, {row, row + 6, row + 5}});
        }
    }
    const HolesResult result = holesIn(*sceneOf({wall}));
    ASSERT_EQ(result.callouts.size(), 1);
    EXPECT_EQ(result.callouts[0].thread, (Thread{"M8", Thread::Source::Helix}));
    EXPECT_NEAR(result.callouts[0].diameter, 6.646, 1e-3);
}

TEST(Quote, AnAnnotationNamesTheThreadOfTheHoleThatItIsOn) {
    const Body tube = cadTube(4, 10, 20);
    const std::array parts{PlacedBody{&tube}};
    const auto threadFor = [&](const glm::dvec3& place) {
        return analyseHoles(Surfaces(parts), std::array{AnnotatedThread{"G 1/8", {place}}}).callouts.at(0).thread;
    };
    EXPECT_EQ(threadFor({3.99, 0, 5}), (Thread{"G 1/8", Thread::Source::Annotation}));
    EXPECT_FALSE(threadFor({10, 0, 5}));
}

TEST(Quote, APocketHasItsDepthAndItsSharpCorners) {
    const Machining machining = holesIn(*sceneOf({trayMesh()})).machining;
    EXPECT_NEAR(machining.deepestPocket.value().size, 4, 1e-4);
    EXPECT_EQ(machining.sharpCorners.size(), 4);
    EXPECT_EQ(machining.sharpEdges, 8);
    EXPECT_FALSE(machining.smallestRadius);
}

TEST(Quote, AHexagonComesFromABarAsWideAsItsCorners) {
    inRandomPoses(cylinderMesh(5, 40, 6), 4, [](const Body& body, const glm::dmat4&, double scale) {
        const RoundBar bar = analyseMass(std::array{PlacedBody{&body}}, {}).bar;
        EXPECT_NEAR(bar.diameter / scale, 10, 1e-3);
        EXPECT_NEAR(bar.length / scale, 40, 1e-3);
    });
}

TEST(Assembly, EachPartWeighsByItsOwnMaterial) {
    const auto plain = sceneOf({cube(0, 10), shifted(cube(0, 10), {20, 0, 0}), boxMesh({0, 20, 0}, {10, 40, 10})});
    EXPECT_EQ(partsListOf(*plain, {}).rows.size(), 2);
    Document document = withDensity(*plain, {{1, 2}}, 8);
    EXPECT_FALSE(massIn({document, plain->library()}, {}, {}).density);
    document.density = 1;
    const Scene scene(document, plain->library());
    EXPECT_EQ(partsListOf(scene, {}).rows.size(), 3);
    const MassResult mass = massIn(scene, {}, {});
    EXPECT_NEAR(mass.gramsPerCubicMillimetre().value() * mass.solid.value().volume, 1 + 8 + 2, 1e-9);
    EXPECT_NEAR(mass.solid->centroid.x, (5 + 8 * 25 + 2 * 5) / 11.0, 1e-9);
}

TEST(Assembly, ClashesAreOverlapsAndGapsButNotContacts) {
    // In a row: touching, 0.5 deep, 0.3 apart, and 1 apart.
    const auto scene = sceneOf({cube(0, 10), boxMesh({10, 1, 1}, {20, 9, 9}), boxMesh({19.5, 2, 2}, {30, 8, 8}),
                                boxMesh({30.3, 0, 0}, {40, 9, 9}), boxMesh({41, 0, 0}, {50, 9, 9})});
    EXPECT_EQ(clashesIn(*scene, 0).clashes.size(), 1);
    const std::vector<Clash> clashes = clashesIn(*scene, 1).clashes;
    ASSERT_EQ(clashes.size(), 2);
    EXPECT_NEAR(clashes[0].clearance.depth.value(), 0.5, 1e-4);
    EXPECT_NEAR(clashes[1].clearance.distance, 0.3, 1e-4);
    double area = 0;
    for (const Corners& corners : overlapOf(scene->instances()[1].placed(), scene->instances()[2].placed())) {
        area += areaOf(corners);
    }
    EXPECT_NEAR(area, 2 * 36 + 4 * 3, 3);
}

TEST(Assembly, PairsInOnePoseEachGetTheirOwnPlace) {
    const Body block = prepareBody(cube(0, 10), Purpose::Measuring);
    std::vector<PlacedBody> row(4, {&block});
    for (std::size_t i = 0; i < row.size(); ++i) {
        row[i].transform[3] = {9.0 * static_cast<double>(i), static_cast<double>(i), static_cast<double>(i), 1};
    }
    const std::vector<Clash> clashes = clashesAmong(row, 0);
    ASSERT_EQ(clashes.size(), 3);
    for (const Clash& clash : clashes) {
        EXPECT_NEAR(clash.clearance.onFirst.x, 9.0 * static_cast<double>(clash.second) + 0.5, 0.51);
    }
}

TEST(Revisions, AHundredthIsFoundOnCadFromAnyOriginAndAnotherMeshingIsNot) {
    const auto earlier = sceneOf({cadTube(3, 10, 20, 36).mesh});
    EXPECT_THAT(changesOf(*earlier, *sceneOf({cadTube(3, 10, 20, 50).mesh})).list, testing::IsEmpty());
    const auto wider = sceneOf({cadTube(3.005, 10, 20, 50).mesh});
    for (const double degrees : {0.0, 70.0}) {
        const Changes changes = changesOf(
            *earlier, {withMotion(*wider, {{1, 0}}, turnAbout({30, 1, 2}, glm::normalize(oddDirection), degrees)),
                       wider->library()});
        ASSERT_EQ(changes.list.size(), 1) << degrees;
        EXPECT_NEAR(changes.list[0].after.value().diameter, 6.01, 1e-9);
        EXPECT_NEAR(changes.removed.value(), pi * (3.005 * 3.005 - 9) * 20, 1e-6);
        EXPECT_EQ(changes.motion.has_value(), degrees > 0);
    }
}

TEST(Revisions, MeshesDifferOnlyBeyondTheirFacets) {
    const auto earlier = sceneOf({torusMesh(40, 10, 80)});
    EXPECT_THAT(changesOf(*earlier, *sceneOf({torusMesh(40, 10, 110)})).list, testing::IsEmpty());
    EXPECT_THAT(changesOf(*earlier, *sceneOf({torusMesh(40, 10.6, 110)})).list, testing::Not(testing::IsEmpty()));
}

TEST(Revisions, WhatIsAddedAndWhatIsRemovedAreCountedApart) {
    const Mesh bossed = *skinOf(joined(trayMesh(5), boxMesh({25, 10, 9}, {30, 20, 13})));
    const Changes changes = changesOf(*sceneOf({trayMesh()}), *sceneOf({bossed}));
    EXPECT_EQ(changes.list.size(), 2);
    EXPECT_NEAR(changes.added.value(), 150, 1);
    EXPECT_NEAR(changes.removed.value(), 100, 1);
    for (const Corners& corners : changes.skins[1]) {
        EXPECT_TRUE((Box{{4.5, 4.5, 4.5}, {15.5, 15.5, 6.5}}.contains(boxAround(corners))));
    }
    EXPECT_FALSE(changes.skins[0].empty() || changes.skins[1].empty());
}

TEST(Revisions, ABlindHoleFromTheOtherSideIsNewWhereTheTwoDoNotOverlap) {
    // The cone keeps the part from being the other turned over.
    const Changes changes = changesOf(*sceneOf({turned({{0, 0}, {60, 0}, {40, 10}, {4, 10}, {4, 4}, {0, 4}}, 60)}),
                                      *sceneOf({turned({{0, 6}, {4, 6}, {4, 0}, {60, 0}, {40, 10}, {0, 10}}, 60)}));
    EXPECT_NEAR(changes.removed.value(), pi * 16 * 4, 5);
    EXPECT_NEAR(changes.added.value(), pi * 16 * 4, 5);
}

TEST(Revisions, AShaftHasItsDiametersAndAVoidNoDepth) {
    const Changes shaft =
        changesOf(*sceneOf({cadTube(3, 10, 20, 36).mesh}), *sceneOf({cadTube(3, 10.005, 20, 50).mesh}));
    ASSERT_EQ(shaft.list.size(), 1);
    EXPECT_TRUE(shaft.list[0].resizing.value().keepsAxis);
    EXPECT_NEAR(shaft.list[0].resizing->radii.y, 10.005, 1e-9);
    const Changes hollowed = changesOf(*sceneOf({cube(0, 12)}), *sceneOf({joined(cube(0, 12), reversed(cube(5, 7)))}));
    ASSERT_EQ(hollowed.list.size(), 1);
    EXPECT_EQ(hollowed.list[0].distance, 0);
}

TEST(Revisions, APartThatMovedIsNoNewMaterial) {
    const ChangeList list = changesIn({*sceneOf({trayMesh(), cube(50, 60), cube(70, 72)})},
                                      {*sceneOf({trayMesh(), shifted(cube(50, 60), {2, 0, 0})})}, 2, Skins::LeftOut);
    ASSERT_EQ(list.changes.list.size(), 2);
    EXPECT_EQ(list.changes.list[0].kind, Change::Kind::Moved);
    EXPECT_NEAR(list.changes.list[0].distance, 2, 1e-6);
    EXPECT_EQ(list.changes.list[1].kind, Change::Kind::Removed);
    EXPECT_EQ(list.changes.added, 0);
    EXPECT_NEAR(list.massGained.value(), -0.016, 1e-9);
}

Body mendedBody(const Mesh& mesh) {
    return prepareBody(repaired(prepareBody(mesh, Purpose::Measuring)).mesh, Purpose::Measuring);
}

bool isSound(const Body& body) {
    return passes(analyseHealth(Surfaces(std::array{PlacedBody{&body}})).verdict) && body.solidity.facesOutward;
}

TEST(Repair, ARingWithEveryKindOfDamageComesBackWhole) {
    const Mesh ring = torusMesh(40, 10, 40);
    for (unsigned seed = 0; seed < 6; ++seed) {
        Random random(seed);
        Mesh damaged = soupOf(seed % 2 == 0 ? ring : reversed(ring));
        for (int fault = 0; fault < 8; ++fault) {
            const auto any = [&] {
                return damaged.triangles.begin() + random.below(static_cast<int>(damaged.triangles.size()));
            };
            std::ranges::reverse(*any());
            damaged.positions[(*any())[0]] += random.within(0.002);
            damaged.triangles.erase(any());
            damaged.triangles.push_back(Triangle(*any()));
        }
        const Body mended = mendedBody(damaged);
        EXPECT_TRUE(isSound(mended)) << seed;
        EXPECT_NEAR(mended.solidity.volume.value_or(0) / signedVolumeOf(ring), 1, 1e-4);
    }
}

TEST(Repair, TheEndOfATubeKeepsItsBoreAndASheetStaysOpen) {
    Mesh tube = turned({{3, 0}, {10, 0}, {10, 20}, {3, 20}}, 40);
    const double volume = signedVolumeOf(tube);
    std::erase_if(tube.triangles,
                  [&](const Triangle& triangle) { return middleOf(tube.cornersOf(triangle)).z > 19.9; });
    EXPECT_NEAR(mendedBody(tube).solidity.volume.value_or(0), volume, 1e-3);
    std::erase_if(tube.triangles, [&](const Triangle& triangle) { return middleOf(tube.cornersOf(triangle)).z > 0.1; });
    EXPECT_TRUE(repaired(prepareBody(tube, Purpose::Measuring)).mending.isEmpty());
}

TEST(Repair, ACornerOnAnotherTrianglesSideLeavesNoSliver) {
    Mesh box = cube(0, 10);
    const auto [a, b, c] = box.triangles.front();
    box.positions.push_back((box.positions[a] + box.positions[b]) / 2.0F);
    box.triangles.front() = {a, 8, c};
    box.triangles.push_back({8, b, c});
    EXPECT_TRUE(isSound(mendedBody(box)));
}

TEST(Pack, OpensWithoutItsSourcesAndCannotReachOutOfItself) {
    const QTemporaryDir folder;
    QDir(folder.path()).mkpath("work/skins");
    writeFile(folder.filePath("work/part.obj"),
              "mtllib skins/part.mtl\nusemtl red\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    writeFile(folder.filePath("work/skins/part.mtl"), "newmtl red\nKd 1 0 0\n");
    const OpenedScene source = openScene(folder.filePath("work/part.obj"), Unit::Inch, Purpose::Measuring);
    Document document = source.project.document;
    document.densities[1][QString()] = 2.5;
    document.allowance = 3;
    writePack({document, source.library}, {}, folder.filePath("a.pspack"));
    QDir(folder.filePath("work")).removeRecursively();
    const OpenedScene opened = openScene(folder.filePath("a.pspack"), Unit::Millimetre, Purpose::Measuring);
    document.models.front().path = opened.project.document.models.front().path;
    EXPECT_EQ(opened.project.document, document);
    EXPECT_EQ(opened.library.values().front()->bodies.front()->mesh.materials.at(0).colour, (Colour{255, 0, 0}));

    writeProject({document}, folder.filePath("project.partscope"));
    writeZip(folder.filePath("b.pspack"), folder.path(), {"project.partscope"}, {});
    EXPECT_THROW(readPack(folder.filePath("b.pspack")), FileError);
    QDir(folder.path()).mkdir("in");
    writeFile(folder.filePath("in/project.partscope"), R"({"format": "partscope", "version": 3})");
    writeZip(folder.filePath("c.pspack"), folder.filePath("in"), {"project.partscope", "../a.pspack"}, {});
    EXPECT_THROW(readPack(folder.filePath("c.pspack")), FileError);
}

} // namespace
} // namespace partscope::test
