#include "tests/widgets/window_test.h"
#include "widgets/window/dock_layout.h"

#include <QApplication>
#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollArea>
#include <QScrollBar>
#include <QTextBrowser>
#include <QTreeView>

namespace partscope::test {
namespace {

using testing::ElementsAre;

class Editing : public WindowTest {
protected:
    std::vector<std::string> viewpointNames() {
        std::vector<std::string> names;
        for (const Viewpoint& viewpoint : workspace().document().viewpoints) {
            names.push_back(viewpoint.name.toStdString());
        }
        return names;
    }

    void saveViewpoint(const QString& name) {
        press("ctrl+b");
        enter(name);
    }
};

TEST_F(Editing, AWholeSittingComesBackAfterQuitting) {
    start({});
    answer(block);
    press("ctrl+o");
    drag(3, pixelOf({50, 30, 30}), {300, 300});
    type("moveX", "25");
    type("rotateZ", "90");
    press("ctrl+z");
    EXPECT_EQ(bounds(), (Box{{25, 0, 0}, {125, 60, 30}}));
    saveViewpoint("Corner");
    const Camera saved = camera();
    trigger("viewTop");

    answer("Save");
    answer(plan);
    press("ctrl+q");
    EXPECT_FALSE(desktop->window().isVisible());

    start({plan});
    EXPECT_EQ(bounds(), (Box{{25, 0, 0}, {125, 60, 30}}));
    EXPECT_FALSE(desktop->window().isWindowModified());
    EXPECT_CLOSE(camera().forward(), (0, 0, -1), 1e-9);
    EXPECT_THAT(viewpointNames(), ElementsAre("Corner"));
    EXPECT_FALSE(QImage::fromData(workspace().document().viewpoints[0].thumbnail).isNull());
    trigger("nextViewpoint");
    EXPECT_EQ(camera(), saved);
}

TEST_F(Editing, OneDragOnAFieldIsOneUndoStep) {
    start({block});
    const QWidget* field = find("rotateZ");
    reveal(find("rotateZ"));
    settle();
    xdotool(moveTo(field) + QStringList{"mousedown", "1"} + moveTo(field, {20, 0}) + moveTo(field, {100, 0}));
    EXPECT_EQ(workspace().scene()->placementOf({1, 0}).rotation.z, 50)
        << "the part follows before the button is let go";
    xdotool(moveTo(field, {180, 0}) + QStringList{"mouseup", "1"});
    EXPECT_EQ(bounds().size(), glm::dvec3(60, 100, 30));
    EXPECT_EQ(workspace().undoStack().count(), 1);
    press("ctrl+z");
    EXPECT_FALSE(workspace().isModified());
    press("ctrl+shift+z");
    EXPECT_EQ(bounds().size(), glm::dvec3(60, 100, 30));
}

TEST_F(Editing, ScaleIsUniformUntilUnlockedAndNeverZero) {
    start({block});
    type("scaleY", "1,5");
    EXPECT_EQ(bounds().size(), glm::dvec3(150, 90, 45));
    type("scaleY", "0");
    type("scaleY", "1,000");
    EXPECT_EQ(find<QLineEdit>("scaleY")->text(), "1.5");
    click(moveTo(find("uniformScale")));
    type("scaleZ", "3");
    EXPECT_EQ(figure("Size"), "150 × 90 × 90 mm");
    trigger("dropToGround");
    EXPECT_EQ(bounds().min.z, 0);
    trigger("centreOnOrigin");
    EXPECT_EQ(bounds().centre(), glm::dvec3(0));
    trigger("resetPlacement");
    EXPECT_FALSE(workspace().isModified());
}

TEST_F(Editing, TheTreeSearchesSelectsHidesIsolatesAndDeletes) {
    start({pair});
    auto* tree = find<QTreeView>("partTree");
    type("searchParts", "RIG");
    const QModelIndex root = tree->model()->index(0, 0);
    ASSERT_EQ(tree->model()->rowCount(root), 1);
    click(moveTo(tree->viewport(),
                 tree->visualRect(tree->model()->index(0, 0, root)).center() - tree->viewport()->rect().center()));
    press("i");
    EXPECT_EQ(bounds().min.x, 30);
    press("u");
    press("h");
    EXPECT_EQ(bounds().max.x, 10);
    press("Delete");
    EXPECT_EQ(workspace().scene()->instances().size(), 1U);
    for (int step = 0; step < 4; ++step) {
        trigger("undo");
    }
    EXPECT_FALSE(workspace().isModified());
}

TEST_F(Editing, SelectAllTakesOnlyWhatASearchFoundEvenInAFloatingPanel) {
    start({pair});
    find<QDockWidget>("treeDock")->setFloating(true);
    xdotool({"sleep", "0.3"});
    desktop->window().activateWindow();
    waitUntil([this] { return QApplication::activeWindow() == &desktop->window(); });
    press("ctrl+f");
    waitUntil([this] { return find("searchParts")->hasFocus(); });
    enter("left");
    press("ctrl+a");
    press("Delete");
    EXPECT_EQ(bounds().min.x, 30);
    trigger("restoreDeleted");
    EXPECT_EQ(bounds().min.x, 0);
}

TEST_F(Editing, ViewpointsAreRecalledUpdatedRenamedReorderedAndDeleted) {
    start({pair});
    saveViewpoint("All");
    const Camera all = camera();
    workspace().select({{1, 1}});
    trigger("hide");
    trigger("orthographic");
    saveViewpoint("One");
    auto* list = find<QListWidget>("viewpointList");
    click(moveTo(list->viewport(), list->visualItemRect(list->item(0)).center() - list->viewport()->rect().center()));
    EXPECT_EQ(camera(), all);
    EXPECT_EQ(bounds().min.x, 0);
    trigger("nextViewpoint");
    EXPECT_FALSE(camera().isPerspective());
    EXPECT_EQ(bounds().min.x, 30);

    trigger("viewLeft");
    trigger("updateViewpoint");
    EXPECT_EQ(workspace().document().viewpoints[1].camera, camera());
    press("F2");
    enter("Left");
    trigger("moveViewpointUp");
    EXPECT_THAT(viewpointNames(), ElementsAre("Left", "All"));
    list->setFocus();
    press("Delete");
    EXPECT_THAT(viewpointNames(), ElementsAre("All"));
    EXPECT_EQ(workspace().scene()->instances().size(), 2U);
}

TEST_F(Editing, OneClickChangesTheUnitAndThePartStaysInView) {
    start({block});
    const Pixel before = pixelOf({100, 0, 30});
    saveViewpoint("Before");
    reveal(find("fileUnit_in"));
    settle();
    click(moveTo(find("fileUnit_in")));
    EXPECT_EQ(figure("Size"), "2540 × 1524 × 762 mm");
    EXPECT_NEAR(pixelOf({2540, 0, 762}).x, before.x, 1e-6);
    trigger("viewTop");
    trigger("nextViewpoint");
    EXPECT_NEAR(pixelOf({2540, 0, 762}).x, before.x, 1e-6);
    trigger("unitInches");
    EXPECT_EQ(figure("Size"), "100 × 60 × 30 in");
}

TEST_F(Editing, LayoutAndSettingsOutliveTheWindow) {
    start({block});
    trigger("modeOrbit");
    trigger("styleWireframe");
    find("treeDock")->close();
    trigger("quit");
    start({block});
    EXPECT_TRUE(find<QAction>("modeOrbit")->isChecked());
    EXPECT_TRUE(find<QAction>("styleWireframe")->isChecked());
    EXPECT_FALSE(find("treeDock")->isVisible());
    trigger("resetLayout");
    EXPECT_TRUE(find("treeDock")->isVisible());
}

TEST_F(Editing, InBothLanguagesTheViewportHasMostOfTheWindowAndNoPanelIsClipped) {
    start({block});
    for (const auto& [language, title] :
         {std::pair("languageChinese", "相机"), std::pair("languageEnglish", "Camera")}) {
        trigger(language);
        waitUntil([this, wanted = title] {
            return find("cameraDock")->windowTitle() == wanted && desktop->window().isActiveWindow();
        });
        settle();
        // At a fractional scale, a restored size is rounded.
        ASSERT_NEAR(desktop->window().width(), 1280, 2);
        ASSERT_NEAR(desktop->window().height(), 800, 2);
        const QWidget* pane = find("viewportPane");
        EXPECT_GT(pane->width() * pane->height(), 0.6 * 1280 * 800);
        EXPECT_TRUE(pane->rect().contains(pane->mapFrom(&desktop->window(), QPoint(640, 400))));
        for (QScrollArea* area : desktop->window().findChildren<QScrollArea*>()) {
            const QString page = area->widget()->objectName();
            page.endsWith("Panel") ? trigger(page.chopped(5)) : reveal(area);
            settle();
            EXPECT_EQ(area->horizontalScrollBar()->maximum() + area->verticalScrollBar()->maximum(), 0)
                << (area->parentWidget()->windowTitle() + page).toStdString();
        }
        find("toolDock")->close();
        trigger("removeSections");
        EXPECT_EQ(bounds().size(), glm::dvec3(100, 60, 30));
    }
}

TEST_F(Editing, TheHelpPageListsEveryKeyAndNoKeyIsTakenTwice) {
    start({block});
    press("F1");
    const QString page = find("helpPage")->findChild<QTextBrowser*>()->toPlainText();
    QSet<QKeySequence> taken;
    for (const QAction* action : desktop->window().findChildren<QAction*>()) {
        for (const QKeySequence& keys : action->shortcuts()) {
            EXPECT_TRUE(page.contains(keys.toString(QKeySequence::NativeText)) && page.contains(nameOf(*action)));
            EXPECT_FALSE(taken.contains(keys)) << keys.toString().toStdString();
            taken.insert(keys);
        }
    }
    EXPECT_GT(taken.size(), 30);
}

} // namespace
} // namespace partscope::test
