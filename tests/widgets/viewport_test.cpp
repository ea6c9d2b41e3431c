#include "tests/support/pixels.h"
#include "tests/widgets/window_test.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>

namespace partscope::test {
namespace {

class ViewportTest : public WindowTest {
protected:
    void expectAt(const glm::dvec3& point, Pixel expected) {
        EXPECT_LT(std::hypot(pixelOf(point).x - expected.x, pixelOf(point).y - expected.y), 2);
    }

    bool showsBlock() { return screenColourAt({50, 30, 30}).lightness() < 215; }

    const glm::dvec3 spot{80, 15, 30};
};

TEST_F(ViewportTest, WhatIsGrabbedStaysUnderTheCursor) {
    start({block});
    const Camera opened = camera();
    const Pixel at = pixelOf(spot);
    click(moveTo(at), {"--repeat", "3", "4"});
    EXPECT_NEAR(opened.distance / camera().distance, 1.331, 1e-9);
    expectAt(spot, at);

    const Pixel moved{at.x - 120, at.y - 70};
    drag(1, at, moved);
    expectAt(spot, moved);

    drag(3, moved, {moved.x + 90, moved.y + 20});
    expectAt(spot, moved);
    EXPECT_LT(glm::dot(camera().forward(), opened.forward()), 0.9);
    EXPECT_TRUE(workspace().selection().empty());
    EXPECT_TRUE(showsBlock());
}

TEST_F(ViewportTest, AClickSelectsAndADoubleClickCentres) {
    start({pair});
    click(moveTo(pixelOf({35, 5, 10})));
    EXPECT_EQ(workspace().scene()->nameOf(workspace().selection().at(0)), "right");
    EXPECT_EQ(hueOf(screenColourAt({35, 5, 10})), "gb");
    EXPECT_EQ(figure("Volume"), "1000 mm³");
    click(moveTo(Pixel{30, 30}));
    EXPECT_TRUE(workspace().selection().empty());
    click(moveTo(pixelOf({5, 5, 10})), {"--repeat", "2", "--delay", "30", "1"});
    expectAt({5, 5, 10}, desktop->session().rig.navigator().size.centre());
}

TEST_F(ViewportTest, TheStatusBarGivesThePositionUnderTheCursor) {
    start({block});
    xdotool(moveTo(pixelOf(spot)));
    EXPECT_THAT(find<QLabel>("cursorPosition")->text().toStdString(),
                testing::ContainsRegex("X (79|80)\\..*Y 1[45]\\..*Z 30\\.000$"));
    trigger("unitCentimetres");
    xdotool(moveTo(pixelOf({20, 20, 30})));
    EXPECT_TRUE(find<QLabel>("cursorPosition")->text().endsWith("Z 3.0000"));
}

TEST_F(ViewportTest, TheViewCubeAndKeysTurnToStandardViews) {
    start({block});
    click(moveTo(Pixel{desktop->window().viewport()->width() - 62.0, 38}));
    EXPECT_CLOSE(camera().forward(), (0, 0, -1), 1e-9);
    press("1");
    EXPECT_CLOSE(camera().forward(), (0, 1, 0), 1e-9);
    press("o");
    EXPECT_FALSE(camera().isPerspective());
}

TEST_F(ViewportTest, TheCameraPanelFollowsTheMouseAndMovesTheCamera) {
    start({block});
    type("positionZ", "400");
    EXPECT_DOUBLE_EQ(camera().eye.z, 400);
    EXPECT_CLOSE(camera().target(), (50, 30, 15), 1e-9);
    click(moveTo(pixelOf(spot)), {"4"});
    EXPECT_NEAR(find<QLineEdit>("positionZ")->text().toDouble(), 30 + 370 / 1.1, 0.01);
    type("far", "1");
    EXPECT_FALSE(camera().fixedDepth) << "far before near";
    type("far", QString::number(camera().depthOf({50, 30, 30}) - 5));
    waitUntil([this] { return !showsBlock(); });
}

TEST_F(ViewportTest, HeldKeysMoveUntilTheFocusGoes) {
    start({block});
    const Camera before = camera();
    xdotool({"keydown", "d"});
    waitUntil([&] { return camera() != before; });
    EXPECT_GT(glm::dot(camera().eye - before.eye, before.right()), 0);
    find("searchParts")->setFocus();
    const Camera stopped = camera();
    xdotool({"sleep", "0.2", "keyup", "d"});
    EXPECT_EQ(camera(), stopped);
}

TEST_F(ViewportTest, LeavingFlyLevelsTheHorizon) {
    start({block});
    trigger("modeFly");
    xdotool({"keydown", "c", "sleep", "0.3", "keyup", "c"});
    EXPECT_GT(std::abs(camera().right().z), 0.01);
    trigger("modeCad");
    EXPECT_NEAR(camera().right().z, 0, 1e-9);
}

TEST_F(ViewportTest, NoFrameIsDrawnWhileNothingChanges) {
    struct Counter : QObject {
        int frames = 0;
        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            frames += event->type() == QEvent::UpdateRequest ? 1 : 0;
            return false;
        }
    } counter;
    start({block});
    xdotool({"sleep", "0.3"});
    desktop->window().viewport()->installEventFilter(&counter);
    xdotool(moveTo(pixelOf(spot)) + moveTo(Pixel{50, 50}) + QStringList{"sleep", "0.4"});
    EXPECT_EQ(counter.frames, 0);
    trigger("ground");
    EXPECT_GT(counter.frames, 0);
}

TEST_F(ViewportTest, SurvivesResizingAndMinimising) {
    start({block});
    for (const QSize size : {QSize(700, 500), QSize(1301, 777)}) {
        desktop->window().resize(size);
        xdotool({"sleep", "0.2"});
        settle();
        EXPECT_TRUE(showsBlock());
    }
    desktop->window().showMinimized();
    waitUntil([this] {
        return !desktop->window().viewport()->isExposed() || !desktop->window().windowHandle()->isExposed();
    });
    find<QAction>("viewTop")->trigger();
    desktop->window().showNormal();
    waitUntil([this] { return desktop->window().windowHandle()->isExposed(); });
    settle();
    waitUntil([this] { return showsBlock(); });
}

TEST_F(ViewportTest, SurvivesTheLossOfTheDevice) {
    start({pair});
    qputenv("PARTSCOPE_CARD_LOST", "1");
    click(moveTo(pixelOf({35, 5, 10})));
    EXPECT_FALSE(qEnvironmentVariableIsSet("PARTSCOPE_CARD_LOST")) << "the device was not lost";
    waitUntil([this] { return hueOf(screenColourAt({35, 5, 10})) == "gb"; });
}

TEST_F(ViewportTest, SavesAndCopiesThePicture) {
    start({block});
    answer(folder.filePath("shot"));
    trigger("saveImage");
    const QImage saved(folder.filePath("shot.png"));
    EXPECT_EQ(saved.size(), desktop->window().viewport()->size() * qApp->devicePixelRatio());
    const Pixel at = pixelOf(spot);
    EXPECT_EQ(saved.pixelColor((QPointF(at.x, at.y) * qApp->devicePixelRatio()).toPoint()), screenColourAt(spot));
    trigger("copyImage");
    EXPECT_EQ(QApplication::clipboard()->image(), saved);
}

} // namespace
} // namespace partscope::test
