#include "scene/scene.h"
#include "tests/widgets/window_test.h"

#include <QComboBox>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>

namespace partscope::test {
namespace {

/// A plate of 100 by 60 by 10 with four pins of 10.
class ChecksTest : public WindowTest {
protected:
    static Mesh plate(double shift = 0) {
        Mesh mesh = boxMesh({0, 0, 0}, {100, 60, 10});
        for (const glm::vec2 place : {glm::vec2(20, 15), {80, 15}, {20, 45}, {70, 45}}) {
            Mesh pin = cylinderMesh(5, 12, 48);
            std::ranges::for_each(pin.positions,
                                  [&](glm::vec3& at) { at += glm::vec3(place.x + shift, place.y, 10.5); });
            mesh = joined(mesh, pin);
        }
        return mesh;
    }

    ChecksTest() { writeFile(block, stlOf(plate())); }

    void clickOn(const glm::dvec3& point) {
        click(moveTo(pixelOf(point)));
        settle();
        ++clicks;
    }
    void clickButton(const QString& action) {
        for (const QToolButton* button : desktop->window().findChildren<QToolButton*>()) {
            if (button->isVisible() && button->defaultAction() && button->defaultAction()->objectName() == action) {
                click(moveTo(button));
                settle();
                ++clicks;
                return;
            }
        }
        FAIL() << "no button for " << action.toStdString();
    }
    void addCheck(const char* type, const char* tolerance) {
        clickButton(QString("add_") + type);
        enter(tolerance);
        settle();
    }
    /// The top is A, the front B and the right C.
    void drawDatumsAndPattern() {
        clickButton("checks");
        trigger("fitAll");
        clickButton("makeDatum");
        for (const glm::dvec3& face : {glm::dvec3(50, 8, 10), {40, 0, 5}, {100, 40, 5}}) {
            clickOn(face);
        }
        clickOn({83.5, 11.5, 18});
        clickButton("allLikeThis");
        addCheck("size", "h11");
        addCheck("position", "0.2");
    }
    const Plan& drawn() { return workspace().document().plan.value(); }

    int clicks = 0;
};

TEST_F(ChecksTest, ThreeDatumsAPatternAndSixMoreChecksTakeAtMost25Clicks) {
    start({block});
    drawDatumsAndPattern();
    clickOn({45, 28, 10});
    EXPECT_FALSE(find<QAction>("add_roundness")->isEnabled());
    addCheck("flatness", "0.05");
    addCheck("straightness", "0.03");
    clickOn({10, 0, 5});
    addCheck("perpendicularity", "0.1");
    addCheck("flatness", "0.05");
    clickOn({100, 56, 3});
    addCheck("perpendicularity", "0.1");
    addCheck("profile", "0.3");
    EXPECT_LE(clicks, 25);
    EXPECT_LT(find("toolDock")->width(), 1280 / 2);

    ASSERT_EQ(drawn().datums.size(), 3);
    ASSERT_EQ(drawn().checks.size(), 8);
    EXPECT_EQ(drawn().checks[0].fit, "h11");
    EXPECT_EQ(drawn().features.at(drawn().checks[1].features[0]).places.size(), 4);
    EXPECT_EQ(drawn().checks[1].datums, (std::vector<DatumReference>{{{"A"}}, {{"B"}}, {{"C"}}}));
    EXPECT_EQ(drawn().checks[2].features[0], drawn().datums.at("A"));
    EXPECT_EQ(drawn().checks[7].upper, 0.3);
}

TEST_F(ChecksTest, RowsAreEditedTogetherAndAnUpperToleranceInventsNoLower) {
    start({block});
    drawDatumsAndPattern();
    addCheck("cylindricity", "0.02");
    addCheck("size", "0.1");
    EXPECT_EQ(drawn().checks[3].upper, 0.1);
    EXPECT_FALSE(drawn().checks[3].lower);
    auto* list = find<QTreeWidget>("checkList");
    list->clearSelection();
    for (const int row : {1, 2}) {
        list->topLevelItem(row)->setSelected(true);
    }
    type("zoneTolerance", "0.07");
    EXPECT_EQ(drawn().checks[1].upper, 0.07);
    EXPECT_EQ(drawn().checks[2].upper, 0.07);
    trigger("delete");
    EXPECT_EQ(drawn().checks.size(), 2);
}

TEST_F(ChecksTest, APlanDrawnBeforeTheScanJudgesItAndASelectedCheckShowsWhy) {
    writeFile(pair, stlOf(plate(0.15)));
    start({block});
    drawDatumsAndPattern();
    answer(pair);
    trigger("add");
    trigger("compare");
    Session& session = desktop->session();
    waitUntil([&] { return session.comparer.inspection() != nullptr; });
    trigger("checks");
    session.checks.select({drawn().checks[1].id});
    waitUntil([&] { return session.displayed.colourMap() && !session.displayed.showsUnderneath(); });
    EXPECT_TRUE(find("checkPlot")->isVisible());
    EXPECT_EQ(find<QTreeWidget>("checkList")->topLevelItem(1)->text(3).toStdString(), "✗ 0.300");

    trigger("endComparison");
    EXPECT_EQ(drawn().checks.size(), 2);
}

} // namespace
} // namespace partscope::test
