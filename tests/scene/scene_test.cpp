#include "analysis/health/health_result.h"
#include "scene/clear_sight.h"
#include "scene/edits.h"
#include "scene/figures.h"
#include "scene/scene_pick.h"
#include "tests/support/cad_shapes.h"
#include "tests/support/shapes.h"

#include <glm/ext/matrix_transform.hpp>
#include <gmock/gmock.h>

namespace partscope::test {
namespace {

using testing::ElementsAre;

/// Nodes: 0 the root; 1 "frame" with 2 and 3, both "bolt"; 4 "lid". Each part is the same 10 × 20 × 30 box.
class Assembly : public testing::Test {
protected:
    Assembly() {
        const auto at = [](double x) { return glm::translate(glm::dmat4(1), {x, 0, 0}); };
        library = libraryOf(
            {.nodes =
                 {{}, {"frame", 0, at(100)}, {"bolt", 1, at(0), 0}, {"bolt", 1, at(13), 0}, {"lid", 0, at(-50), 0}},
             .meshes = {boxMesh({0, 0, 0}, {10, 20, 30})}});
        apply(withModel({}, "/model"));
    }

    void apply(const Document& document) { scene = Scene(document, library); }
    [[nodiscard]] Figures figures(int node) const { return figuresOf(scene.instancesOf({{1, node}})); }

    [[nodiscard]] std::vector<int> visible() const {
        std::vector<int> nodes;
        for (const Instance* instance : scene.visibleInstances()) {
            nodes.push_back(instance->part.node);
        }
        return nodes;
    }

    Library library;
    Scene scene;
};

TEST_F(Assembly, InstancesAreCountedOncePerPlacement) {
    const Figures all = figures(0);
    EXPECT_EQ(all.parts, 3U);
    EXPECT_EQ(all.triangles, 36U);
    EXPECT_EQ(all.area, 6600);
    EXPECT_EQ(all.volume, 18000);
    EXPECT_EQ(all.bounds, (Box{{-50, 0, 0}, {123, 20, 30}}));
    EXPECT_EQ(figures(1).bounds.size(), glm::dvec3(23, 20, 30));
}

TEST_F(Assembly, DefectsAreCountedOncePerPlacement) {
    Mesh open = boxMesh({0, 0, 0}, {1, 1, 1});
    open.triangles.pop_back();
    std::vector<PlacedBody> parts = placedBodiesOf(scene.visibleInstances());
    const HealthResult sound = analyseHealth(Surfaces(parts));
    EXPECT_EQ(sound.shells, 3U);
    EXPECT_TRUE(sound.isClosed());
    EXPECT_EQ(sound.verdict, Verdict::Pass);
    const auto other = sceneOf({open});
    parts.insert(parts.end(), 2, other->instances().front().placed());
    const HealthResult faulty = analyseHealth(Surfaces(parts));
    EXPECT_EQ(faulty.boundaryEdges, 6U);
    EXPECT_FALSE(faulty.isClosed());
    EXPECT_EQ(faulty.verdict, Verdict::Fail);
}

TEST_F(Assembly, PartsOfOneNameGetDifferentKeys) {
    EXPECT_EQ(scene.keyOf({1, 2}), "/frame/bolt");
    EXPECT_EQ(scene.keyOf({1, 3}), "/frame/bolt#2");
}

TEST_F(Assembly, APartTurnsAndScalesAboutItsCentreInTheOrderXYZ) {
    apply(withPlacement(scene, {{1, 4}}, {.translation = {0, 0, 5}, .rotation = {90, 0, 90}, .scale = {2, 1, 1}}));
    // Scaled to 20 × 20 × 30; about X gives 20 × 30 × 20; about Z gives 30 × 20 × 20.
    EXPECT_EQ(figures(4).bounds.size(), glm::dvec3(30, 20, 20));
    EXPECT_EQ(figures(4).bounds.centre(), glm::dvec3(-45, 10, 20));
    EXPECT_NEAR(*figures(4).area, 3200, 1e-9);
}

TEST_F(Assembly, TheBoxOfATurnedPartIsTight) {
    apply(withPlacement(scene, {{1, 4}}, {.rotation = {0, 0, 45}}));
    EXPECT_CLOSE(figures(4).bounds.size(), (30 / std::sqrt(2), 30 / std::sqrt(2), 30), 1e-9);
}

TEST_F(Assembly, MirroringKeepsTheVolumeAndZeroScaleIsRefused) {
    apply(withPlacement(scene, {{1, 4}}, {.scale = {-2, 1, 1}}));
    EXPECT_EQ(figures(4).volume, 12000);
    EXPECT_FALSE(isValid(Placement{.scale = {1, 0, 1}}));
}

TEST_F(Assembly, AGapStaysTheSameWhenTheAssemblyMoves) {
    const Placement placement{{7, -300, 12}, {20, 30, 40}};
    apply(withPlacement(scene, {{1, 1}}, placement));
    const Ray between = Ray{{111.5, 10, 15}, {1, 0, 0}}.transformed(matrixOf(placement, {111.5, 10, 15}));
    const auto right = firstHit(scene, {between});
    const auto left = firstHit(scene, {{between.origin, -between.direction}});
    ASSERT_TRUE(left && right);
    EXPECT_NEAR(glm::distance(left->point, right->point), 3, 1e-9);
    EXPECT_EQ(right->instance->part.node, 3);
}

TEST_F(Assembly, DroppingAndCentringWorkInsideATurnedParent) {
    apply(withPlacement(scene, {{1, 1}}, {{0, 0, 70}, {25, 50, 10}, glm::dvec3(3)}));
    const Box before = figures(2).bounds;
    apply(droppedToGround(scene, {{1, 2}}, Axis::Z));
    EXPECT_CLOSE(figures(2).bounds.min, (before.min.x, before.min.y, 0), 1e-9);
    apply(centredOnOrigin(scene, {{1, 2}}));
    EXPECT_CLOSE(figures(2).bounds.centre(), (0, 0, 0), 1e-9);
}

TEST_F(Assembly, HiddenPartsAreNeitherPickedNorInTheBounds) {
    apply(withHidden(scene, {{1, 1}}));
    EXPECT_THAT(visible(), ElementsAre(4));
    EXPECT_EQ(scene.bounds().max.x, -40);
    EXPECT_FALSE(firstHit(scene, {{{105, 10, 100}, {0, 0, -1}}}));
}

TEST_F(Assembly, ShowingOnePartOfAHiddenAssemblyShowsOnlyThat) {
    apply(withHidden(scene, {{1, 0}}));
    apply(withShown(scene, {{1, 3}}));
    EXPECT_THAT(visible(), ElementsAre(3));
}

TEST_F(Assembly, AViewpointRestoresWhatWasIsolated) {
    apply(withIsolated(scene, {{1, 2}, {1, 4}}));
    const Viewpoint viewpoint = viewpointOf(scene.document(), {});
    apply(withAllShown(scene.document()));
    EXPECT_THAT(visible(), ElementsAre(2, 3, 4));
    apply(asSeenFrom(scene.document(), viewpoint));
    EXPECT_THAT(visible(), ElementsAre(2, 4));
}

TEST_F(Assembly, DeletingANodeTakesItsDescendantsAndTheRootItsModel) {
    apply(withoutParts(scene, {{1, 1}}));
    EXPECT_THAT(visible(), ElementsAre(4));
    EXPECT_FALSE(scene.contains({1, 2}));
    EXPECT_TRUE(withoutParts(scene, {{1, 0}, {1, 4}}).models.isEmpty());
}

TEST_F(Assembly, TheAssumedUnitScalesOnlyAFileThatDeclaresNone) {
    apply(withModel({}, "/model", Unit::Inch));
    EXPECT_CLOSE(figures(4).bounds.size(), (254, 508, 762), 1e-9);
    Model declared = modelOf({boxMesh({0, 0, 0}, {10, 20, 30})});
    declared.unit = "mm";
    EXPECT_EQ(Scene(scene.document(), libraryOf(declared)).bounds().size(), glm::dvec3(10, 20, 30));
}

TEST(Figures, TheBoxOfATurnedRodRestsOnItsCirclesAndNotOnItsFacets) {
    const auto upright = sceneOf({cadTube(0, 10, 40, 7).mesh});
    const Scene turned(withPlacement(*upright, {{1, 0}}, {.rotation = {30, 0, 0}}), upright->library());
    const Figures figures = figuresOf(turned.visibleInstances());
    EXPECT_CLOSE(figures.bounds.size(), (20, 10 * std::sqrt(3) + 20, 20 * std::sqrt(3) + 10), 1e-5);
    EXPECT_FALSE(figures.boundsAreApproximate);
}

TEST(Figures, OneOpenPartWithholdsTheVolumeOfAll) {
    Mesh open = boxMesh({20, 0, 0}, {30, 10, 10});
    open.triangles.pop_back();
    const auto scene = sceneOf({boxMesh({0, 0, 0}, {10, 10, 10}), open});
    const Figures figures = figuresOf(scene->visibleInstances());
    EXPECT_FALSE(figures.volume);
    EXPECT_EQ(figures.defect, Defect::Holes);
}

TEST(ClearSight, LooksPastARoofAndOtherwiseAsWanted) {
    const Scene scene(withModel({}, "/model"), libraryOf(modelOf({boxMesh({-50, -50, -5}, {50, 50, 0}),
                                                                  boxMesh({-10, -10, 10}, {10, 10, 12})})));
    const glm::dvec3 down(0, 0, -1);
    EXPECT_EQ(clearSightOf(scene, {40, 40, 0}, down), down);
    const glm::dvec3 sight = clearSightOf(scene, {0, 0, 0}, down);
    // The roof's edges are 45° from the vertical.
    EXPECT_LT(sight.z, -0.1);
    EXPECT_GT(std::max(std::abs(sight.x), std::abs(sight.y)), -sight.z);
}

} // namespace
} // namespace partscope::test
