#include "camera/gestures.h"
#include "camera/views.h"
#include "metrology/measure/reading.h"
#include "scene/edits.h"
#include "scene/motion.h"
#include "scene/scene_pick.h"
#include "tests/support/shapes.h"

#include <glm/ext/matrix_transform.hpp>
#include <gtest/gtest.h>

namespace partscope::test {
namespace {

TEST(Motion, MovesEveryPointAsAskedWhateverThePlacementsAbove) {
    Random random(5);
    const Library library = libraryOf(modelOf({boxMesh({0, 0, 0}, {1, 2, 3}), boxMesh({5, 0, 0}, {7, 1, 1})}));
    for (int round = 0; round < 200; ++round) {
        Document document = withModel({}, "/model");
        const bool square = round % 2 == 0;
        const auto angles = [&] { return square ? 90.0 * glm::round(random.within(2)) : random.within(180); };
        document.models[0].placements[""] = {random.within(50), angles(), glm::dvec3(random.between(0.1, 3))};
        document.models[0].placements["/part 2"] = {random.within(50), angles(), {2, -1, 0.5}};
        const Scene before(document, library);
        const glm::dvec3 axis = square ? direction(static_cast<Axis>(round % 3)) : random.within(1);
        const glm::dmat4 motion = glm::translate(turnAbout(random.within(9), axis, angles().x), random.within(9));
        const Scene after(withMotion(before, {{1, 2}}, motion), library);
        const glm::dvec4 point(random.within(5), 1);
        EXPECT_CLOSE(after.instances()[1].transform * point, (motion * before.instances()[1].transform * point), 1e-8);
        EXPECT_EQ(after.instances()[0].transform, before.instances()[0].transform);
    }
}

TEST(Motion, AFaceThatIsLaidDownFacesTheGroundAndTouchesIt) {
    Random random(6);
    for (const glm::dvec3& normal : {glm::dvec3(0, 1, 0), glm::dvec3(0, -1, 0), glm::normalize(random.within(1))}) {
        const Plane face{random.within(40), normal};
        const Plane laid = face.transformed(layingDown(face, Axis::Y));
        EXPECT_CLOSE(laid.normal, (0, -1, 0), 1e-12);
        EXPECT_CLOSE(laid.point, (face.point.x, 0, face.point.z), 1e-12);
    }
}

TEST(HandleDrag, KeepsTheGrabbedPointUnderTheCursor) {
    Random random(7);
    constexpr ViewSize size{800, 600};
    for (int round = 0; round < 100; ++round) {
        const Camera start{.projection = round % 2 == 0 ? Projection::Perspective : Projection::Orthographic};
        const Camera camera = lookingAt(start, glm::dvec3(200, -200, 200) + random.within(60), {0, 0, 0}, {0, 0, 1});
        const glm::dvec3 origin = random.within(10);
        const glm::dvec3 axis = direction(static_cast<Axis>(round % 3));
        const double slide = random.between(-40, 40);
        const HandleDrag arrow{camera, size, origin, axis, project(camera, size, origin + 7.0 * axis)};
        EXPECT_NEAR(arrow.slideTo(project(camera, size, origin + (7 + slide) * axis)), slide, 1e-9);

        const double degrees = random.between(-179, 179);
        const glm::dvec3 spoke = origin + 20.0 * direction(static_cast<Axis>((round + 1) % 3));
        const HandleDrag ring{camera, size, origin, axis, project(camera, size, spoke)};
        EXPECT_NEAR(ring.turnTo(project(camera, size, turnAbout(origin, axis, degrees) * glm::dvec4(spoke, 1))),
                    degrees, 1e-9);
    }
}

TEST(Cutaway, PickingPassesThroughWhatIsCutAwayAndStopsAtTheCap) {
    const Library library = libraryOf(modelOf({torusMesh(20, 5, 60)}));
    Document document = withModel({}, "/model");
    document.sections = {{{0, 0, 1}, {0, 0, 1}}, {{10, 0, 0}, {1, 0, 0}}};
    const Scene scene(document, library);
    const std::vector<PartCap> caps = capsOf(scene);
    const auto from = [&](const glm::dvec3& eye, const glm::dvec3& along) {
        return firstHit(scene, {{eye, along}}, caps);
    };

    const auto onCap = from({-20, 0, 50}, {0, 0, -1});
    ASSERT_TRUE(onCap && onCap->cut);
    EXPECT_CLOSE(onCap->point, (-20, 0, 1), 1e-9);
    EXPECT_FALSE(from({0, 0, 50}, {0, 0, -1}));
    EXPECT_FALSE(from({20, 0, 50}, {0, 0, -1}));
    EXPECT_FALSE(from({-50, 0, 3}, {1, 0, 0}));
    const auto beyond = from({50, 0.1, 0}, {-1, 0, 0});
    ASSERT_TRUE(beyond && !beyond->cut);
    EXPECT_NEAR(beyond->point.x, -15, 0.05);
}

TEST(WallGap, IsTheDistanceLessTheRadiusOnlyWhereItRunsSquareToTheAxis) {
    const Feature hole{.kind = FeatureKind::Circle, .centre = {{0, 0, 0}}, .direction = {{0, 0, 1}}, .diameter = 4};
    const auto gapTo = [&](const glm::dvec3& point) {
        return wallGapOf({.features = {hole, pointFeature(point)},
                          .figures = {{Quantity::Distance, 5}},
                          .ends = {{0, 0, 0}, point}});
    };
    EXPECT_EQ(gapTo({3, 4, 0}), 3);
    EXPECT_FALSE(gapTo({3, 0, 4}));
}

TEST(Edits, TakingAModelOutTakesItsDimensionsSoThatTheNextModelCannotInheritThem) {
    Document document = withModel(withModel({}, "/a"), "/b");
    document = withDimension(document, {.anchors = {{1}}}, "Size %1");
    document = withDimension(document, {.anchors = {{1}, {2}}}, "Size %1");
    EXPECT_EQ(document.dimensions[1].name, "Size 2");
    EXPECT_EQ(withoutModel(document, 2).dimensions, document.dimensions.first(1));
}

} // namespace
} // namespace partscope::test
