#include "scene/edits.h"
#include "tests/support/card.h"
#include "tests/support/pixels.h"
#include "tests/widgets/window_test.h"

#include <QDialog>
#include <QHeaderView>
#include <QMenu>
#include <QSlider>
#include <QStatusBar>
#include <QToolButton>
#include <QTreeWidget>

namespace partscope::test {
namespace {

class LooksTest : public WindowTest {
protected:
    ~LooksTest() override { TestCard::unplug(); }

    QStringList devices() { return desktop->window().viewport()->deviceNames(); }
    bool drawsTheBlock() { return screenColourAt({50, 30, 30}).lightness() < 215; }
};

TEST_F(LooksTest, AViewpointBringsBackAllThatItShowedEvenFromTheProject) {
    start({pair});
    click(moveTo(pixelOf({35, 5, 10})));
    press("shift+i");
    trigger("partColour");
    find<QToolButton>("swatch#cc3830")->click();
    find<QSlider>("opacity")->setValue(80);
    find<QDialog>("appearanceDialog")->accept();
    EXPECT_EQ(workspace().undoStack().count(), 1);
    desktop->session().displayed.explode(1);
    trigger("showDimensions");
    trigger("styleShaded");
    trigger("saveViewpoint");
    press("Return");
    const Staging staging = desktop->session().displayed.staging();
    workspace().select({});
    for (const char* action :
         {"resetAppearance", "collapse", "endGhosting", "showDimensions", "styleWireframe", "thickness"}) {
        trigger(action);
    }
    answer(plan);
    trigger("save");
    start({plan});
    trigger("thickness");
    trigger("nextViewpoint");
    EXPECT_EQ(desktop->session().displayed.staging(), staging);
    EXPECT_EQ(desktop->session().preferences->style, DrawStyle::Shaded);
    EXPECT_FALSE(desktop->session().preferences->dimensions || find<QAction>("thickness")->isChecked() ||
                 workspace().isModified());
    const std::vector<Instance>& shown = desktop->session().displayed.scene()->instances();
    EXPECT_TRUE(shown[0].isGhost && !shown[1].isGhost);
    EXPECT_GT(shown[1].bounds.min.x - shown[0].bounds.max.x, 30);
    EXPECT_EQ(shown[1].appearance, (Appearance{Colour{0xcc, 0x38, 0x30}, 0.8}));
}

TEST_F(LooksTest, APanelLeavesTheModelInViewAndShowsAllItsColumns) {
    start({QString(PARTSCOPE_SOURCE_DIR) + "/resources/samples/bearing-block.step"});
    trigger("viewFront");
    desktop->session().rig.turnBy({3, 0});
    trigger("holes");
    xdotool({"sleep", "0.3"});
    settle();
    for (const glm::dvec3& corner : {glm::dvec3(-60, -19, 5), glm::dvec3(60, -19, 5)}) {
        EXPECT_THAT(pixelOf(corner).x,
                    testing::AllOf(testing::Gt(0), testing::Lt(desktop->window().viewport()->width())));
    }
    const auto* table = find<QTreeWidget>("holeTable");
    EXPECT_LE(table->header()->length(), table->viewport()->visibleRegion().boundingRect().width());
}

TEST_F(LooksTest, AButtonStaysPutAsTheCursorLeavesTheView) {
    start({pair});
    desktop->session().displayed.explode(1);
    settle();
    const auto buttons = desktop->window().statusBar()->findChildren<QToolButton*>();
    const QToolButton* button = *std::ranges::find(buttons, find<QAction>("collapse"), &QToolButton::defaultAction);
    xdotool(moveTo(pixelOf({35, 5, 10})));
    const QPoint before = button->pos();
    xdotool(moveTo(button));
    EXPECT_EQ(button->pos(), before);
}

TEST_F(LooksTest, ANoteHasSeveralLines) {
    start({block});
    press("n");
    click(moveTo(pixelOf({50, 30, 30})));
    xdotool({"key", "a", "shift+Return", "b", "Return"});
    waitUntil([this] { return workspace().document().dimensions.front().name == "a\nb"; });
}

TEST_F(LooksTest, ACardThatCannotPresentOrStartIsPassedOver) {
    for (const char* kind : {"blind", "broken"}) {
        TestCard::plugIn(kind);
        start({block});
        EXPECT_THAT(devices(), testing::ElementsAre(testing::Ne("Test card"))) << kind;
        waitUntil([this] { return drawsTheBlock(); });
    }
}

TEST_F(LooksTest, TheUserCanPickAnotherDevice) {
    TestCard::plugIn("sound");
    start({block});
    ASSERT_THAT(devices(), testing::ElementsAre("Test card", testing::_));
    find<QMenu>("deviceMenu")->actions().back()->trigger();
    waitUntil([this] { return devices().back() == "Test card"; });
    settle();
    waitUntil([this] { return drawsTheBlock(); });
}

} // namespace
} // namespace partscope::test
