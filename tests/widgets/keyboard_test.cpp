#include "tests/widgets/window_test.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QMenu>

namespace partscope::test {
namespace {

using testing::HasSubstr;

class KeyboardTest : public WindowTest {
protected:
    void pressRepeatedly(const QString& key, int times) {
        xdotool({"key", "--repeat", QString::number(times), key});
        settle();
    }

    /// The block's top, with the crosshair on its middle.
    void pointAtTheTop() {
        start({block});
        press("5");
        press("space");
    }
};

TEST_F(KeyboardTest, KeysTurnInStepsAndZoom) {
    start({block});
    press("1");
    const Camera front = camera();
    pressRepeatedly("alt+Right", 6);
    // As after a drag to the right, the left side is in view.
    EXPECT_NEAR(camera().forward().x, 1, 1e-9);
    const double distance = camera().distance;
    press("plus");
    EXPECT_LT(camera().distance, distance);
    press("minus");
    EXPECT_NEAR(camera().distance, distance, 1e-9);
    press("alt+Down");
    EXPECT_NEAR(camera().forward().z, -std::sin(glm::radians(15.0)), 1e-9);
    EXPECT_EQ(camera().fieldOfView, front.fieldOfView);
}

TEST_F(KeyboardTest, TheCrosshairSelectsAndMeasures) {
    pointAtTheTop();
    const Camera before = camera();
    press("space");
    EXPECT_EQ(workspace().selection().size(), 1);
    press("m");
    pressRepeatedly("Right", 5);
    pressRepeatedly("Up", 3);
    press("space");
    EXPECT_EQ(figure("Area", "toolDock"), "6000.000 mm²");
    EXPECT_EQ(camera().orientation, before.orientation);
    press("Return");
    EXPECT_EQ(workspace().document().dimensions.size(), 1);
}

TEST_F(KeyboardTest, TheCrosshairDragsWhileSpaceIsHeldAndEscapeEndsIt) {
    pointAtTheTop();
    const Pixel before = pixelOf({50, 30, 30});
    xdotool({"keydown", "space", "key", "Right", "Right", "Right", "shift+Down", "keyup", "space"});
    settle();
    EXPECT_NEAR(pixelOf({50, 30, 30}).x, before.x + 30, 0.01);
    EXPECT_NEAR(pixelOf({50, 30, 30}).y, before.y + 1, 0.01);
    press("Escape");
    press("space");
    EXPECT_TRUE(workspace().selection().empty()) << "that press only brings the crosshair back";
}

TEST_F(KeyboardTest, TheMenuKeyOffersThePartUnderTheCrosshair) {
    pointAtTheTop();
    press("Menu");
    ASSERT_NE(QApplication::activePopupWidget(), nullptr);
    press("h");
    EXPECT_TRUE(bounds().empty());
}

TEST_F(KeyboardTest, FiguresAreSpokenWithTheirValuesAndCopied) {
    start({block});
    QWidget* volume = find("propertiesDock")->findChild<QWidget*>("Volume");
    EXPECT_EQ(QAccessible::queryAccessibleInterface(volume)->text(QAccessible::Name), "Volume: 180000 mm³");
    volume->parentWidget()->setFocus();
    press("ctrl+c");
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(), HasSubstr("Volume\t180000 mm³"));
}

} // namespace
} // namespace partscope::test
