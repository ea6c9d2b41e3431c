#include "report/text/check_text.h"
#include "tests/widgets/window_test.h"
#include "widgets/files/user_data.h"
#include "widgets/tools/answer.h"

#include <QAbstractSlider>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QToolTip>
#include <QTreeWidget>

namespace partscope::test {
namespace {

using testing::HasSubstr;

class InspectionTest : public WindowTest {
protected:
    void clickAt(const glm::dvec3& point) {
        // Two quick clicks in one place would be a double click.
        click(moveTo(Pixel{5, 5}) + moveTo(pixelOf(point)));
    }

    std::string shown(const QString& label) { return figure(label, "toolDock"); }
    std::string textOf(const QString& name) { return find<QLabel>(name)->text().toStdString(); }
    const Document& document() { return workspace().document(); }
    CheckResult answerOf(int row) {
        return answerTo(document().dimensions.at(row), desktop->session()).value_or(CheckResult());
    }

    /// Of the block, which the first view shows from the front, the right and above.
    void keepItsLength() {
        trigger("measure");
        clickAt({30, 0, 30});
        press("Return");
    }
};

TEST_F(InspectionTest, OneClickReadsAFaceAnEdgeOrACornerAndASecondTheDistance) {
    start({block});
    press("m");
    clickAt({60, 40, 30});
    EXPECT_EQ(shown("Area"), "6000.000 mm²");
    press("Escape");
    clickAt({100, 20, 0});
    EXPECT_EQ(shown("Length"), "60.000 mm");
    press("Escape");
    clickAt({0, 0, 0});
    clickAt({100, 60, 30});
    EXPECT_EQ(shown("Distance"), "120.416 mm");
    EXPECT_EQ(shown(nameOf(Quantity::DistanceY)), "60.000 mm");
    // A right angle stands on the diameter.
    clickAt({100, 0, 0});
    EXPECT_EQ(shown("Diameter"), "Ø120.416 mm");
    EXPECT_TRUE(workspace().selection().empty());
    EXPECT_FALSE(workspace().isModified());
}

TEST_F(InspectionTest, TheMiddleOfAnEdgeIsAPoint) {
    start({block});
    trigger("measure");
    clickAt({50, 0, 30});
    EXPECT_EQ(shown(nameOf(Quantity::X)), "50.000 mm");
    EXPECT_EQ(shown(nameOf(Quantity::Z)), "30.000 mm");
}

TEST_F(InspectionTest, AFreeShapeGivesPointsWhichAreLostWhenItChanges) {
    writeFile(block, stlOf(torusMesh(40, 10, 120, 0.2)));
    start({block});
    trigger("measure");
    trigger("viewTop");
    xdotool({"keydown", "shift"});
    clickAt({40, 0, 10});
    clickAt({-40, 0, 10});
    xdotool({"keyup", "shift"});
    press("Return");
    EXPECT_NEAR(*answerOf(0).actual, 80, 1.5);
    writeFile(block, stlOf(torusMesh(40, 6, 120)));
    waitUntil([this] { return answerText(answerOf(0), {}) == "Lost"; });
}

TEST_F(InspectionTest, EscapeTakesADragBack) {
    start({block});
    trigger("section");
    trigger("sectionY");
    const Document before = document();
    const int steps = workspace().undoStack().count();
    xdotool(moveTo(pixelOf({50, 30, 15})) + QStringList{"mousedown", "1"} + moveTo(pixelOf({50, 45, 15})));
    waitUntil([&] { return document() != before; });
    press("Escape");
    xdotool(moveTo(pixelOf({50, 50, 15})) + QStringList{"mouseup", "1"});
    EXPECT_EQ(document(), before);
    EXPECT_EQ(workspace().undoStack().count(), steps);
}

TEST_F(InspectionTest, HoveringTintsTheFaceAndDraggingStillNavigates) {
    start({block});
    trigger("measure");
    const QColor plain = screenColourAt({20, 20, 30});
    xdotool(moveTo(pixelOf({70, 40, 30})));
    waitUntil([&] { return screenColourAt({20, 20, 30}).blue() < plain.blue() - 30; });

    const Pixel from = pixelOf({70, 40, 30});
    drag(1, from, {from.x + 40, from.y + 30});
    EXPECT_NEAR(pixelOf({70, 40, 30}).x, from.x + 40, 1.5);
    EXPECT_EQ(shown("Area"), "not shown");
}

TEST_F(InspectionTest, ADimensionIsJudgedFollowsItsPartAndComesBackWithTheProject) {
    start({block});
    keepItsLength();
    type("nominal", "100.2");
    type("upper", "0.1");
    EXPECT_EQ(answerOf(0).verdict, Verdict::Pass);
    type("lower", "0.1");
    EXPECT_EQ(answerOf(0).verdict, Verdict::Fail);
    type("lower", "0.3");
    EXPECT_EQ(answerOf(0).verdict, Verdict::Pass);
    trigger("copyDimensions");
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(), HasSubstr("Length 1\t"));

    type("moveZ", "15");
    EXPECT_NEAR(desktop->session().readings.of(document().dimensions[0])->ends[0].z, 45, 1e-9);
    answer(plan);
    trigger("save");
    const Document saved = document();
    desktop.reset();
    start({plan});
    EXPECT_EQ(document().dimensions, saved.dimensions);
    EXPECT_NEAR(*answerOf(0).actual, 100, 1e-9);
}

TEST_F(InspectionTest, ALabelIsDraggedAndDeletedAsUndoSteps) {
    start({block});
    keepItsLength();
    const Camera before = camera();
    const Pixel middle = pixelOf({50, 0, 30});
    drag(1, {middle.x + 64, middle.y - 44}, {middle.x + 14, middle.y - 144});
    EXPECT_EQ(camera(), before);
    EXPECT_CLOSE(glm::dvec3(document().dimensions[0].labelOffset, 0), (-50, -100, 0), 2);
    press("Delete");
    EXPECT_TRUE(document().dimensions.isEmpty());
    EXPECT_EQ(document().models.size(), 1);
    trigger("undo");
    trigger("undo");
    EXPECT_EQ(document().dimensions.at(0).labelOffset, glm::dvec2(0));
}

TEST_F(InspectionTest, TheContextMenuOffersWhatTheToolCanDoAndOnALabelOnlyItsDimension) {
    start({block});
    const auto offeredAt = [this](const QStringList& move) {
        click(move, {"3"});
        QStringList names;
        for (const QAction* action : QApplication::activePopupWidget()->actions()) {
            names.append(action->objectName());
        }
        press("Escape");
        return names;
    };
    keepItsLength();
    const QStringList onPart = offeredAt(moveTo(pixelOf({15, 20, 30})));
    EXPECT_EQ(onPart.front(), "keep");
    EXPECT_TRUE(onPart.contains("hide"));
    workspace().select({});
    workspace().change("", [](Document& changed) { changed.dimensions[0].labelOffset = {0, 60}; });
    settle();
    const Pixel middle = pixelOf({50, 0, 30});
    const QStringList onLabel = offeredAt(moveTo(Pixel{middle.x + 64, middle.y - 44 + 60}));
    EXPECT_TRUE(onLabel.contains("deleteDimension"));
    EXPECT_FALSE(onLabel.contains("hide"));
    EXPECT_TRUE(workspace().selection().empty());
}

TEST_F(InspectionTest, ADimensionIsRecomputedOrLostWhenTheFileChanges) {
    start({block});
    keepItsLength();
    writeFile(block, stlOf(boxMesh({0, 0, 0}, {104, 60, 30})));
    waitUntil([this] { return std::abs(answerOf(0).actual.value_or(0) - 104) < 1e-9; });
    writeFile(block, stlOf(torusMesh(40, 10, 60)));
    waitUntil([this] { return answerText(answerOf(0), {}) == "Lost"; });
    EXPECT_FALSE(answerOf(0).actual);
}

TEST_F(InspectionTest, ANoteIsPinnedAndTyped) {
    start({block});
    press("n");
    clickAt({20, 20, 30});
    enter("Deburr <b>here");
    waitUntil([this] { return document().dimensions.at(0).name == "Deburr <b>here"; });
    EXPECT_CLOSE(document().dimensions[0].anchors[0].anchor.point, (20, 20, 30), 0.5);
}

TEST_F(InspectionTest, ASectionIsCappedDraggedMeasuredAndRememberedByAViewpoint) {
    start({block});
    const QColor background = screenColourAt({-30, 60, 60});
    trigger("section");
    trigger("sectionY");
    waitUntil([this] { return shown("Perimeter") == "260.000 mm"; });
    EXPECT_EQ(shown("Area"), "3000.000 mm²");
    EXPECT_NE(screenColourAt({85, 30, 8}), background);

    const Pixel centre = pixelOf({50, 30, 15});
    drag(1, centre, pixelOf({50, 45, 15}));
    EXPECT_NEAR(document().sections.at(0).point.y, 45, 0.5);
    type("sectionPosition", "40");

    trigger("measure");
    clickAt({20, 40, 30});
    EXPECT_EQ(shown("Length"), "100.000 mm");

    trigger("saveViewpoint");
    press("Return");
    trigger("removeSections");
    trigger("nextViewpoint");
    EXPECT_EQ(document().sections, (QList<Plane>{{{0, 40, 0}, {0, -1, 0}}}));
}

TEST_F(InspectionTest, ARowOfTheHoleTableTakesTheCameraToItsHole) {
    start({samplePath()});
    trigger("holes");
    auto* callouts = find<QTreeWidget>("holeTable");
    callouts->setCurrentItem(callouts->topLevelItem(1));
    EXPECT_EQ(callouts->currentItem()->text(1).toStdString(), "4× Ø9 thru, counterbore Ø16 × 2");
    settle();
    auto* table = find<QTreeWidget>("holeEntries");
    const QTreeWidgetItem* row = table->topLevelItem(2);
    click(moveTo(table->viewport(), table->visualItemRect(row).center() - table->viewport()->rect().center()));
    EXPECT_CLOSE(camera().target(), (row->text(1).toDouble(), row->text(2).toDouble(), row->text(3).toDouble() - 1),
                 0.01);
}

TEST_F(InspectionTest, ThicknessColoursThinWallsAndRefusesAnOpenSheet) {
    start({block});
    trigger("thickness");
    EXPECT_EQ(shown("Thinnest wall"), "30.000 mm");
    EXPECT_THAT(textOf("thicknessVerdict"), HasSubstr("All walls are thick enough"));
    type("thicknessLimit", "40");
    EXPECT_THAT(textOf("thicknessVerdict"), HasSubstr("Some walls"));
    const QColor top = screenColourAt({30, 45, 30});
    const QColor end = screenColourAt({100, 30, 10});
    EXPECT_GT(top.red(), 2 * top.blue());
    EXPECT_GT(end.red(), 2 * end.blue());
    trigger("nextRegion");
    EXPECT_NEAR(std::abs(camera().target().z - 15), 15, 0.01);

    Mesh open = boxMesh({0, 0, 0}, {100, 60, 30});
    open.triangles.pop_back();
    writeFile(block, stlOf(open));
    waitUntil([this] { return !workspace().scene()->instances().front().body->solidity.volume; });
    settle();
    EXPECT_EQ(shown("Thinnest wall"), "not shown");
    EXPECT_FALSE(desktop->session().displayed.colourMap());
}

TEST_F(InspectionTest, ThicknessGivesNoVerdictWhileAPartIsOpen) {
    Mesh open = boxMesh({0, 70, 0}, {10, 80, 0.1});
    open.triangles.pop_back();
    writeFile(pair, stlOf(open));
    start({block, pair});
    trigger("thickness");
    EXPECT_EQ(textOf("thicknessVerdict"), "");
    trigger("hideOpenParts");
    EXPECT_EQ(shown("Thinnest wall"), "30.000 mm");
}

TEST_F(InspectionTest, HealthCountsAGapAndGoesToIt) {
    Mesh ring = torusMesh(40, 10, 40);
    const auto corners = ring.cornersOf(ring.triangles.back());
    ring.triangles.pop_back();
    writeFile(block, stlOf(ring));
    start({block});
    trigger("health");
    EXPECT_THAT(textOf("healthVerdict"), HasSubstr("has defects"));
    EXPECT_EQ(find<QTreeWidget>("healthTable")->topLevelItem(0)->text(1), "1");
    trigger("nextFlaw");
    EXPECT_LT(glm::distance(camera().target(), corners[0]), 8);
}

TEST_F(InspectionTest, ABlockOnThePlateNeedsNoSupportAndHasNoDraft) {
    start({block});
    trigger("overhang");
    EXPECT_THAT(textOf("overhangVerdict"), HasSubstr("No face needs"));
    trigger("draft");
    EXPECT_EQ(shown("Too little draft"), "≈ 9600 mm²");
}

TEST_F(InspectionTest, MassNeedsADensity) {
    start({block});
    trigger("mass");
    EXPECT_EQ(shown("Mass"), "not shown");
    EXPECT_EQ(shown("Smallest box"), "100 × 60 × 30 mm");
    type("density", "2700");
    EXPECT_THAT(QToolTip::text().toStdString(), HasSubstr("kg/m³"));
    EXPECT_EQ(shown("Mass"), "not shown");
    type("density", "2.7");
    EXPECT_EQ(shown("Mass"), "486 g");
    EXPECT_EQ(shown("xx, yy, zz"), "182250, 441450, 550800");
}

TEST_F(InspectionTest, ExplodingChangesNeitherClearanceNorDistance) {
    start({pair});
    trigger("assembly");
    clickAt({5, 5, 10});
    clickAt({35, 5, 10});
    EXPECT_EQ(shown("Least distance"), "20.000 mm");
    find<QAbstractSlider>("explosion")->setValue(40);
    workspace().select({});
    trigger("measure");
    trigger("fitAll");
    clickAt({-5, 5, 5});
    clickAt({55, 5, 5});
    EXPECT_EQ(shown("Distance"), "30.000 mm");
    EXPECT_FALSE(workspace().isModified());
}

TEST_F(InspectionTest, AnArrowMovesInStepsAndAFaceIsLaidOnTheGround) {
    start({block});
    trigger("move");
    type("snapStep", "5");
    drag(1, pixelOf({50, 30, 25}), pixelOf({50, 30, 44}));
    EXPECT_EQ(bounds().min, glm::dvec3(0, 0, 20));
    EXPECT_EQ(workspace().undoStack().count(), 1);

    trigger("layFace");
    clickAt({100, 30, 35});
    EXPECT_CLOSE(bounds().size(), (30, 60, 100), 1e-9);
    EXPECT_NEAR(bounds().min.z, 0, 1e-9);
}

} // namespace
} // namespace partscope::test
