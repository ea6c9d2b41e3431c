#include "camera/navigator.h"
#include "camera/views.h"
#include "geometry/query/bvh.h"
#include "tests/support/shapes.h"

#include <gtest/gtest.h>

namespace partscope::test {
namespace {

double apart(Pixel a, Pixel b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

/// A box of any size and place, seen from any side, in either projection, with any up axis and window.
struct Situation {
    explicit Situation(unsigned seed) : random(seed) {
        const std::array<std::pair<double, double>, 4> sizesAndOffsets{{{100, 0}, {0.01, 0}, {1e6, 0}, {100, 5e6}}};
        const auto [size, offset] = sizesAndOffsets[seed % 4];
        const glm::dvec3 low = random.within(size / 2) + glm::dvec3(offset, offset, 0);
        box = {low, low + size * (0.7 + random.within(0.3))};
        const double ratio = std::array{1.0, 1.25, 1.5, 2.0}[random.below(4)];
        navigator.size = {(500 + random.below(1500)) / ratio, (500 + random.below(900)) / ratio};
        navigator.surroundings = {box, true, [solid = box](const Beam& beam) {
                                      const auto t = entryInto(solid, beam.ray);
                                      return t ? std::optional(beam.ray.at(*t)) : std::nullopt;
                                  }};
        const auto up = static_cast<Axis>(random.below(3));
        const glm::dvec3 side = seed % 3 == 0 ? sideOf(static_cast<StandardView>(random.below(7))) : random.within(1);
        const Camera camera{.orientation = orientationFrom(side, up),
                            .fieldOfView = random.between(10, 70),
                            .projection = static_cast<Projection>(random.below(2)),
                            .upAxis = up};
        navigator.setCamera(zoomed(fitted(camera, navigator.size, box), box.centre(), 0.7));
        start = navigator.camera();
    }

    Pixel anyPixel() { return {random.between(0, navigator.size.width), random.between(0, navigator.size.height)}; }
    [[nodiscard]] Pixel seen(const glm::dvec3& point) const {
        return project(navigator.camera(), navigator.size, point);
    }

    Random random;
    Box box;
    Navigator navigator;
    Camera start;
};

template <typename Check>
void inEverySituation(const Check& check) {
    for (unsigned seed = 0; seed < 600 && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Situation situation(seed);
        check(situation, situation.navigator);
    }
}

TEST(Navigation, FreeRotationAndZoomDragsKeepTheirPointsPixelAndUndoThemselves) {
    inEverySituation([](Situation& situation, Navigator& navigator) {
        navigator.settings.rotation = Rotation::Free;
        for (const DragKind kind : {DragKind::Rotate, DragKind::Zoom}) {
            const Pixel press = situation.anyPixel();
            navigator.begin(kind, press);
            const glm::dvec3 held = navigator.pivot().value_or(navigator.pick(press).point);
            const Pixel before = situation.seen(held);
            navigator.drag({press.x + 70, press.y - 50});
            EXPECT_NE(navigator.camera(), situation.start);
            EXPECT_LT(apart(situation.seen(held), before), 0.01);
            navigator.drag(press);
            EXPECT_EQ(navigator.camera(), situation.start);
        }
    });
}

TEST(Navigation, PanKeepsTheGrabbedPointUnderTheCursor) {
    std::array<int, 3> kinds{};
    inEverySituation([&](Situation& situation, Navigator& navigator) {
        const Pixel press = situation.anyPixel();
        const Pick grabbed = navigator.pick(press);
        ++kinds[static_cast<int>(grabbed.kind)];
        navigator.press({Button::Left}, press);
        for (int step = 0; step < 5; ++step) {
            const Pixel cursor = situation.anyPixel();
            navigator.drag(cursor);
            EXPECT_LT(apart(situation.seen(grabbed.point), cursor), 0.01);
            if (grabbed.kind != Pick::Kind::Ground) {
                EXPECT_NEAR(navigator.camera().depthOf(grabbed.point), situation.start.depthOf(grabbed.point),
                            1e-7 * situation.start.distance);
            }
        }
    });
    EXPECT_GT(std::ranges::min(kinds), 30);
}

TEST(Navigation, APanThatGrabsTheGroundKeepsTheEyesHeight) {
    const Camera camera = lookingAt({}, {0, -200, 150}, {0, 0, 0}, {0, 0, 1});
    const ViewSize size{800, 600};
    const PanGesture pan(camera, size, size.centre(), {{0, 0, 0}, Pick::Kind::Ground});
    EXPECT_NEAR(pan.at({500, 100}).eye.z, 150, 1e-9);
}

TEST(Navigation, APanOverTheHorizonNeverLeaps) {
    const Camera camera = lookingAt({}, {0, -200, 20}, {0, 0, 0}, {0, 0, 1});
    const ViewSize size{800, 600};
    const PanGesture pan(camera, size, size.centre(), {{0, 0, 0}, Pick::Kind::Ground});
    for (int y = 300; y > -100; --y) {
        EXPECT_LT(glm::distance(pan.at({400, y + 0.0}).eye, pan.at({400, y - 1.0}).eye), 50) << y;
    }
}

TEST(Navigation, RotationKeepsThePivotsPixelAndDistanceAndALevelHorizon) {
    inEverySituation([](Situation& situation, Navigator& navigator) {
        const Pixel press = situation.anyPixel();
        const Pick picked = navigator.pick(press);
        const glm::dvec3 pivot = picked.kind == Pick::Kind::Space ? situation.box.centre() : picked.point;
        const Pixel before = situation.seen(pivot);
        navigator.press({Button::Right}, press);
        EXPECT_EQ(navigator.pivot(), pivot);
        for (int step = 0; step < 5; ++step) {
            navigator.drag(situation.anyPixel());
            const Camera& camera = navigator.camera();
            EXPECT_LT(apart(situation.seen(pivot), before), 0.01);
            EXPECT_NEAR(glm::distance(camera.eye, pivot), glm::distance(situation.start.eye, pivot),
                        1e-7 * camera.distance);
            EXPECT_NEAR(glm::dot(camera.right(), direction(camera.upAxis)), 0, 1e-9);
        }
    });
}

TEST(Navigation, RotationIsHalfADegreeAPixelAndPassesOverThePole) {
    const RotateGesture rotation{lookingAt({}, {0, -100, 0}, {0, 0, 0}, {0, 0, 1}),
                                 {0, 0},
                                 {0, 0, 0},
                                 NavigationSettings().degreesPerPixel,
                                 Rotation::Turntable};
    EXPECT_CLOSE(rotation.at({180, 0}).eye, (-100, 0, 0), 1e-9);
    EXPECT_CLOSE(rotation.at({0, 180}).eye, (0, 0, 100), 1e-9);
    EXPECT_CLOSE(rotation.at({0, 360}).eye, (0, 100, 0), 1e-9);
    for (int y = 0; y < 720; ++y) {
        EXPECT_LT(glm::distance(rotation.at({0, y + 0.0}).up(), rotation.at({0, y + 1.0}).up()), 0.009);
    }
}

TEST(Navigation, OrbitTurnsAboutWhatIsAtTheCentreOfTheView) {
    inEverySituation([](Situation& situation, Navigator& navigator) {
        navigator.settings.mode = NavigationMode::Orbit;
        const glm::dvec3 centre = navigator.pick(navigator.size.centre()).point;
        navigator.press({Button::Left}, situation.anyPixel());
        navigator.drag(situation.anyPixel());
        EXPECT_LT(apart(situation.seen(centre), navigator.size.centre()), 0.01);
        EXPECT_NE(navigator.camera().orientation, situation.start.orientation);
    });
}

TEST(Navigation, ZoomKeepsThePointUnderTheCursorAndUndoesItself) {
    inEverySituation([](Situation& situation, Navigator& navigator) {
        const Pixel cursor = situation.anyPixel();
        const glm::dvec3 point = navigator.pick(cursor).point;
        const int notches = 1 + situation.random.below(40);
        for (int notch = 0; notch < notches; ++notch) {
            navigator.wheel(cursor, 1);
            EXPECT_LT(apart(situation.seen(point), cursor), 0.01);
        }
        const Camera& camera = navigator.camera();
        EXPECT_EQ(camera.orientation, situation.start.orientation);
        EXPECT_NEAR(situation.start.halfHeightAt(situation.start.depthOf(point)) /
                        camera.halfHeightAt(camera.depthOf(point)),
                    std::pow(1.1, notches), 1e-4);
        for (int quarter = 0; quarter < 4 * notches; ++quarter) {
            navigator.wheel(cursor, -0.25);
        }
        EXPECT_CLOSE(camera.eye, (situation.start.eye), 1e-7 * camera.distance);
        EXPECT_NEAR(camera.distance, situation.start.distance, 1e-9 * camera.distance);
    });
}

TEST(Navigation, ZoomNeverStallsShortOfASurfaceNorPassesThroughIt) {
    inEverySituation([](Situation& situation, Navigator& navigator) {
        const Pixel cursor =
            situation.seen(situation.box.centre() + situation.random.within(0.1) * situation.box.size());
        const Pick surface = navigator.pick(cursor);
        ASSERT_EQ(surface.kind, Pick::Kind::Surface);
        for (int turn = 0; turn < 100; ++turn) {
            navigator.wheel(cursor, 4);
        }
        const Camera& camera = navigator.camera();
        EXPECT_LT(camera.distance, 1e-5 * situation.start.distance);
        EXPECT_GT(camera.depthOf(surface.point), depthRangeOf(camera, situation.box, true).nearest);
        EXPECT_LT(apart(situation.seen(surface.point), cursor), 0.5);
    });
}

TEST(Navigation, MovingBackToThePressRestoresTheCamera) {
    inEverySituation([](Situation& situation, Navigator& navigator) {
        navigator.settings.mode = static_cast<NavigationMode>(situation.random.below(3));
        const Pixel press = situation.anyPixel();
        navigator.press({static_cast<Button>(situation.random.below(3))}, press);
        for (int step = 0; step < 20; ++step) {
            navigator.drag(situation.anyPixel());
        }
        EXPECT_NE(navigator.camera(), situation.start);
        navigator.drag(press);
        EXPECT_EQ(navigator.camera(), situation.start);
    });
}

TEST(Navigation, AChangeOfModeDoesNotJumpAtTheNextDrag) {
    inEverySituation([](Situation& situation, Navigator& navigator) {
        navigator.settings.mode = static_cast<NavigationMode>(situation.random.below(3));
        const Pixel press = situation.anyPixel();
        navigator.press({static_cast<Button>(situation.random.below(3))}, press);
        navigator.drag({press.x + 1e-4, press.y + 1e-4});
        for (int corner = 0; corner < 8; ++corner) {
            const glm::dvec3 point = situation.box.corner(corner);
            EXPECT_LT(apart(situation.seen(point), project(situation.start, navigator.size, point)), 0.5);
        }
    });
}

TEST(Navigation, AChangeOfProjectionKeepsWhatIsInTheMiddleAtItsSize) {
    inEverySituation([](Situation& situation, Navigator& navigator) {
        const glm::dvec3 middle = navigator.pick(navigator.size.centre()).point;
        const glm::dvec3 beside = unproject(situation.start, navigator.size, {20, 30}, situation.start.depthOf(middle));
        navigator.setProjection(situation.start.isPerspective() ? Projection::Orthographic : Projection::Perspective);
        EXPECT_NE(navigator.camera().projection, situation.start.projection);
        EXPECT_LT(apart(situation.seen(middle), navigator.size.centre()), 0.01);
        EXPECT_LT(apart(situation.seen(beside), {20, 30}), 0.01);
    });
}

TEST(Navigation, ProjectingThenUnprojectingGivesTheSamePoint) {
    inEverySituation([](Situation& situation, Navigator& navigator) {
        const glm::dvec3 point = situation.box.centre() + situation.random.within(0.5) * situation.box.size();
        EXPECT_CLOSE(unproject(situation.start, navigator.size, situation.seen(point), situation.start.depthOf(point)),
                     (point), 1e-9 * situation.box.diagonal());
    });
}

TEST(Navigation, NearAndFarEncloseTheScene) {
    inEverySituation([](Situation& situation, Navigator&) {
        const DepthRange depths = depthRangeOf(situation.start, situation.box, true);
        for (int corner = 0; corner < 8; ++corner) {
            EXPECT_GT(situation.start.depthOf(situation.box.corner(corner)), depths.nearest);
            EXPECT_LT(situation.start.depthOf(situation.box.corner(corner)), depths.farthest);
        }
    });
}

TEST(Navigation, AnEmptySceneOrAPointGivesNoNaNAndNoLeap) {
    inEverySituation([](Situation& situation, Navigator& navigator) {
        const Box nothing = situation.random.below(2) == 0 ? Box() : Box{situation.box.min, situation.box.min};
        navigator.surroundings = {nothing};
        navigator.setCamera(fitted(situation.start, navigator.size, nothing));
        for (int step = 0; step < 10; ++step) {
            const Camera before = navigator.camera();
            const Pixel at = situation.random.below(2) == 0 ? navigator.size.centre() : situation.anyPixel();
            navigator.settings.mode = static_cast<NavigationMode>(situation.random.below(3));
            navigator.press({static_cast<Button>(situation.random.below(3))}, at);
            navigator.drag({at.x + 1, at.y - 1});
            navigator.release();
            navigator.wheel(at, 0.1);
            ASSERT_TRUE(isValid(navigator.camera()));
            EXPECT_LT(glm::distance(navigator.camera().eye, before.eye), 0.2 * before.distance);
        }
    });
}

TEST(Fly, ClampsPitchAndFieldOfViewAndKeepsTheEye) {
    Navigator navigator;
    navigator.settings.mode = NavigationMode::Fly;
    navigator.setCamera(lookingAt({}, {0, -100, 0}, {0, 0, 0}, {0, 0, 1}));
    navigator.press({Button::Left}, {0, 0});
    navigator.drag({0, -9000});
    EXPECT_NEAR(glm::degrees(std::asin(navigator.camera().forward().z)), 89, 1e-9);
    navigator.drag({0, 9000});
    EXPECT_NEAR(glm::degrees(std::asin(navigator.camera().forward().z)), -89, 1e-9);
    navigator.wheel({}, 500);
    EXPECT_EQ(navigator.camera().fieldOfView, 1);
    navigator.wheel({}, -500);
    EXPECT_EQ(navigator.camera().fieldOfView, 120);
    EXPECT_EQ(navigator.camera().eye, glm::dvec3(0, -100, 0));
}

TEST(Fly, KeysMoveByElapsedTimeAndTheModelsSize) {
    Navigator navigator;
    navigator.settings.mode = NavigationMode::Fly;
    navigator.surroundings.bounds = {{0, 0, 0}, {300, 400, 0}};
    navigator.setCamera(lookingAt({}, {0, -100, 0}, {0, 0, 0}, {0, 0, 1}));
    for (int tick = 0; tick < 20; ++tick) {
        navigator.move({.forward = 1}, 0.1);
    }
    EXPECT_CLOSE(navigator.camera().eye, (0, 400, 0), 1e-9);
    navigator.move({.roll = 1}, 1.5);
    EXPECT_CLOSE(navigator.camera().up(), (1, 0, 0), 1e-9);
}

TEST(Views, FrontLooksAlongYWithZUpAndAlongMinusZWithYUp) {
    const auto forward = [](StandardView view, Axis up) {
        return Camera{.orientation = orientationFrom(sideOf(view), up)}.forward();
    };
    EXPECT_CLOSE(forward(StandardView::Front, Axis::Z), (0, 1, 0), 1e-12);
    EXPECT_CLOSE(forward(StandardView::Front, Axis::Y), (0, 0, -1), 1e-12);
    EXPECT_CLOSE(forward(StandardView::Right, Axis::Z), (-1, 0, 0), 1e-12);
    EXPECT_CLOSE(forward(StandardView::Top, Axis::Y), (0, -1, 0), 1e-12);
    EXPECT_CLOSE(Camera{.orientation = orientationFrom(sideOf(StandardView::Top), Axis::Z)}.right(), (1, 0, 0), 1e-12);
}

TEST(Views, FittingFillsTheViewWhereverTheModelIs) {
    inEverySituation([](Situation& situation, Navigator& navigator) {
        navigator.setCamera(fitted(situation.start, navigator.size, situation.box));
        double reach = 0;
        for (int corner = 0; corner < 8; ++corner) {
            const Pixel at = situation.seen(situation.box.corner(corner));
            reach = std::max(
                {reach, std::abs(2 * at.x / navigator.size.width - 1), std::abs(2 * at.y / navigator.size.height - 1)});
        }
        EXPECT_LT(reach, 1);
        EXPECT_GT(reach, 0.85);
    });
}

TEST(Views, ATransitionStartsAtItsStartAndEndsExactly) {
    const Camera from = lookingAt({}, {100, 0, 0}, {0, 0, 0}, {0, 0, 1});
    const Camera to = lookingAt({}, {5, 9, 3}, {5, 5, 3}, {0, 0, 1});
    EXPECT_CLOSE(between(from, to, 0).eye, (from.eye), 1e-9);
    EXPECT_CLOSE(between(from, to, 0.999).eye, (to.eye), 1e-2);
    EXPECT_EQ(between(from, to, 1), to);
}

TEST(ViewCube, AClickGivesTheFaceEdgeOrCornerUnderIt) {
    for (const Axis up : {Axis::X, Axis::Y, Axis::Z}) {
        const Camera front{.orientation = orientationFrom(sideOf(StandardView::Front), up), .upAxis = up};
        EXPECT_EQ(cubeSideAt(front, {0, 0}), glm::ivec3(0, -1, 0));
        EXPECT_EQ(cubeSideAt(front, {0.9, 0}), glm::ivec3(1, -1, 0));
        EXPECT_EQ(cubeSideAt(front, {-0.9, 0.9}), glm::ivec3(-1, -1, 1));
        EXPECT_EQ(cubeSideAt(front, {1.1, 0}), std::nullopt);
        const Camera corner{.orientation = orientationFrom(sideOf(StandardView::Isometric), up), .upAxis = up};
        EXPECT_EQ(cubeSideAt(corner, {0, 0.8}), glm::ivec3(0, 0, 1));
    }
}

} // namespace
} // namespace partscope::test
