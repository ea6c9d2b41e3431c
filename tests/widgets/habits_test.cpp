#include "tests/widgets/window_test.h"
#include "widgets/state/typed_number.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>

namespace partscope::test {
namespace {

using HabitsTest = WindowTest;

TEST(TypedNumbers, AreReadAsPeopleWriteThem) {
    for (const auto& [typed, millimetres] : std::initializer_list<std::pair<const char*, double>>{{"1,5", 1.5},
                                                                                                  {" 1.5 ", 1.5},
                                                                                                  {"0.25 in", 6.35},
                                                                                                  {"10/3", 10.0 / 3},
                                                                                                  {"1/4\"", 6.35},
                                                                                                  {"1 1/2 IN", 38.1},
                                                                                                  {"1-1/2 in", 38.1},
                                                                                                  {"-1 1/2", -1.5},
                                                                                                  {"−2", -2},
                                                                                                  {"2cm", 20},
                                                                                                  {"1e-3 m", 1},
                                                                                                  {"50 µm", 0.05},
                                                                                                  {"(3+4)*2", 14},
                                                                                                  {"１２．５", 12.5},
                                                                                                  {"±0,1", 0.1},
                                                                                                  {".5", 0.5},
                                                                                                  {"+3", 3},
                                                                                                  {"10-1/2", 9.5},
                                                                                                  {"0,125", 0.125}}) {
        const TypedNumber number = numberFrom(typed, Unit::Millimetre);
        EXPECT_EQ(number.problem, "") << typed;
        EXPECT_NEAR(number.value, millimetres, 1e-12) << typed;
    }
    EXPECT_DOUBLE_EQ(numberFrom("12.7 mm", Unit::Inch).value, 0.5);
    EXPECT_EQ(numberFrom("45°", {}).value, 45);
}

TEST(TypedNumbers, WhatIsAmbiguousOrNoNumberIsRefused) {
    for (const char* typed : {"", "abc", "1/0", "1 2", "1..2", "1,2,3", "5°", "mm", "1½", "1e999", "(2"}) {
        EXPECT_NE(numberFrom(typed, Unit::Millimetre).problem, "") << typed;
    }
    EXPECT_NE(numberFrom("5 mm", {}).problem, "");
}

TEST_F(HabitsTest, TheMiddleButtonDoesWhatItDoesInTheChosenProgram) {
    start({block});
    const auto turnsOn = [this](const QStringList& before, const QStringList& after) {
        const Camera old = camera();
        const Pixel from = pixelOf({50, 30, 30});
        xdotool(moveTo(from) + before + moveTo({from.x + 10, from.y}) + moveTo({from.x + 20, from.y}) + after);
        settle();
        EXPECT_NE(camera(), old);
        return camera().orientation != old.orientation;
    };
    const auto plain = [&] { return turnsOn({"mousedown", "2"}, {"mouseup", "2"}); };
    const auto shifted = [&] {
        return turnsOn({"keydown", "shift", "mousedown", "2"}, {"mouseup", "2", "keyup", "shift"});
    };
    trigger("mouseBlender");
    EXPECT_TRUE(plain());
    EXPECT_FALSE(shifted());
    trigger("mouseFreeCad");
    EXPECT_FALSE(plain());
    EXPECT_TRUE(turnsOn({"mousedown", "2", "mousedown", "1"}, {"mouseup", "1", "mouseup", "2"}));
    trigger("mouseFusion");
    EXPECT_TRUE(shifted());
    const double distance = camera().distance;
    click(moveTo(pixelOf({50, 30, 30})), {"4"});
    EXPECT_GT(camera().distance, distance);
}

TEST_F(HabitsTest, ACommandIsFoundByItsWordsAndGivenNewKeysThatLast) {
    start({block});
    press("ctrl+k");
    enter("wire");
    waitUntil([this] { return desktop->session().preferences->style == DrawStyle::Wireframe; });

    trigger("editShortcuts");
    waitUntil([this] { return QApplication::activeWindow() == find("shortcutEditor"); });
    enter("orthographic");
    press("g");
    waitUntil([this] { return find<QAction>("ground")->shortcuts().isEmpty(); });
    desktop.reset();
    start({block});
    press("g");
    EXPECT_FALSE(camera().isPerspective());
    EXPECT_TRUE(desktop->session().preferences->ground);
}

TEST_F(HabitsTest, TheDarkThemeReachesTheViewportAndKeepsTheWork) {
    start({block});
    type("moveX", "1/2 in");
    trigger("themeDark");
    waitUntil([this] {
        return screenColourAt(unproject(camera(), desktop->session().rig.navigator().size, {30, 30}, 1)).lightness() <
               90;
    });
    EXPECT_NEAR(bounds().min.x, 12.7, 1e-12);
    EXPECT_FALSE(find<QAction>("measure")->icon().pixmap(16).isNull());
}

TEST_F(HabitsTest, ATourVisitsTheViewpointsInOrderAndEnds) {
    start({block});
    for (const char* view : {"viewTop", "viewLeft"}) {
        trigger(view);
        trigger("saveViewpoint");
        press("Return");
    }
    trigger("tour");
    EXPECT_EQ(camera(), workspace().document().viewpoints[0].camera);
    waitUntil([this] { return !find<QAction>("tour")->isChecked(); });
    EXPECT_EQ(camera(), workspace().document().viewpoints[1].camera);
}

TEST_F(HabitsTest, EveryControlInADockHasANameAndIsReachedByTab) {
    start({block});
    int controls = 0;
    for (const QDockWidget* dock : desktop->window().findChildren<QDockWidget*>()) {
        for (QWidget* widget : dock->widget()->findChildren<QWidget*>()) {
            const bool isControl = qobject_cast<QAbstractButton*>(widget) || qobject_cast<QLineEdit*>(widget) ||
                                   qobject_cast<QComboBox*>(widget) || qobject_cast<QAbstractSlider*>(widget) ||
                                   qobject_cast<QAbstractItemView*>(widget);
            const QWidget* parent = widget->parentWidget();
            const bool isQtsOwn = qobject_cast<QScrollBar*>(widget) || qobject_cast<QHeaderView*>(widget) ||
                                  widget->window() != dock->window() || parent->inherits("QLineEdit") ||
                                  parent->inherits("QTabBar");
            if (isControl && !isQtsOwn) {
                ++controls;
                const std::string which = (widget->objectName() + " in " + parent->objectName()).toStdString();
                EXPECT_NE(widget->accessibleName() +
                              QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name),
                          "")
                    << which;
                EXPECT_TRUE(widget->focusPolicy() & Qt::TabFocus) << which;
            }
        }
    }
    EXPECT_GT(controls, 80);
}

} // namespace
} // namespace partscope::test
