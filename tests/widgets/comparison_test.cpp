#include "scene/figures.h"
#include "tests/support/program.h"
#include "tests/widgets/window_test.h"
#include "translations/language.h"
#include "widgets/docks/panel_parts.h"
#include "widgets/state/comparer.h"

#include <glm/ext/matrix_transform.hpp>

#include <QComboBox>
#include <QCryptographicHash>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>

namespace partscope::test {
namespace {

using testing::HasSubstr;

/// A plate with a post in one corner, which no turn leaves the same.
Mesh bracket(double plate) {
    return joined(boxMesh({0, 0, 0}, {100, 60, plate}), boxMesh({0, 40, plate + 1}, {30, 60, 45}));
}

class ComparisonTest : public WindowTest {
protected:
    ComparisonTest() {
        writeFile(design, stlOf(bracket(10)));
        writeScan(scan, 0);
    }

    /// Every side of the bracket, turned and far away, with a round bump on the plate at (70, 20).
    static void writeScan(const QString& path, double bump, double shift = 0) {
        Random random(3);
        const Mesh mesh = bracket(10);
        QString text;
        for (const Triangle& triangle : mesh.triangles) {
            const auto [a, b, c] = mesh.cornersOf(triangle);
            for (int i = 0; i < glm::length(glm::cross(b - a, c - a)) / 2; ++i) {
                const double out = std::sqrt(random.between(0, 1));
                glm::dvec3 point = mesh.origin + glm::mix(a, glm::mix(b, c, random.between(0, 1)), out);
                point.z += glm::distance(point, {70, 20, 10}) < 6 ? bump : 0;
                const glm::dvec3 moved = pose * glm::dvec4(point + glm::dvec3(0, 0, shift), 1);
                text += QString("%1 %2 %3\n").arg(moved.x, 0, 'f', 5).arg(moved.y, 0, 'f', 5).arg(moved.z, 0, 'f', 5);
            }
        }
        writeFile(path, text.toLatin1());
    }

    void compareAndChoosePointPairs() {
        writeFile(block, stlOf(bracket(10)));
        start({design, block});
        trigger("compare");
        waitForVerdict(Verdict::Pass);
        auto* method = find<QComboBox>("alignmentMethod");
        method->setCurrentIndex(method->findText("Point pairs"));
        Q_EMIT method->activated(method->currentIndex());
    }

    void waitForVerdict(Verdict verdict) {
        waitUntil([&] { return comparer().inspection() && comparer().inspection()->findings.verdict == verdict; });
        settle();
    }

    Comparer& comparer() { return desktop->session().comparer; }
    CheckResult firstAnswer() { return desktop->session().checks.resultOf(workspace().document().plan->checks.at(1)); }
    std::string shown(const QString& label) { return figure(label, "toolDock"); }

    static inline const glm::dmat4 pose =
        glm::rotate(glm::translate(glm::dmat4(1), {170, 20, 5}), 0.5, glm::dvec3(0, 0, 1));
    QString design = folder.filePath("design.stl");
    QString scan = folder.filePath("scan.xyz");
};

TEST_F(ComparisonTest, OnePressAlignsJudgesAndColoursAndUndoPutsTheScanBack) {
    writeScan(scan, 0.3);
    start({scan, design});
    const Document before = workspace().document();
    trigger("compare");
    waitForVerdict(Verdict::Fail);
    EXPECT_EQ(shown("Maximum"), "+0.300 mm");
    const QColor bump = screenColourAt({70, 20, 10});
    const QColor sound = screenColourAt({40, 15, 10});
    EXPECT_GT(bump.red(), bump.green() + 40);
    EXPECT_GT(sound.green(), sound.red());
    trigger("nextWorst");
    EXPECT_CLOSE(camera().target(), (70, 20, 10), 6.5);

    click(moveTo(pixelOf({70, 20, 10})));
    waitUntil([this] { return firstAnswer().actual.has_value(); });
    EXPECT_NEAR(*firstAnswer().actual, 0.3, 0.01);
    type("tolerance", "0.35");
    waitForVerdict(Verdict::Pass);

    const QString report = folder.filePath("report.html");
    answer(report);
    trigger("report");
    EXPECT_THAT(contentOf(report).toStdString(), HasSubstr("scan.xyz"));
    workspace().undoStack().setIndex(0);
    settle();
    EXPECT_EQ(workspace().document(), before);
    EXPECT_FALSE(desktop->session().displayed.colourMap());
}

TEST_F(ComparisonTest, ACheckMadeOnTheNominalIsReadOnEachActual) {
    start({design, scan});
    trigger("compare");
    waitForVerdict(Verdict::Pass);
    trigger("measure");
    trigger("fitAll");
    click(moveTo(pixelOf({50, 25, 10})));
    for (QToolButton* pin : find("measurePanel")->findChildren<QToolButton*>()) {
        if (pin->accessibleName() == "Keep Flatness") {
            pin->click();
        }
    }
    trigger("checks");
    type("zoneTolerance", "0.1");
    trigger("compare");
    waitForVerdict(Verdict::Pass);

    const QString other = folder.filePath("other.xyz");
    writeScan(other, 0.3);
    answer(other);
    trigger("replaceActual");
    waitUntil([this] { return std::abs(firstAnswer().actual.value_or(0) - 0.3) < 0.01; });
    EXPECT_EQ(firstAnswer().verdict, Verdict::Fail);

    // The open scan counts only if it is chosen.
    answer('"' + other + "\" \"" + scan + '"');
    trigger("checkSeries");
    EXPECT_THAT(find<QLabel>("seriesSummary")->text().toStdString(), HasSubstr("1 of 2 parts pass"));
    find("seriesDialog")->close();
    auto* parts = find<QTreeWidget>("seriesTable");
    for (const auto& [row, verdict] : {std::pair(1, Verdict::Pass), std::pair(0, Verdict::Fail)}) {
        trigger("showSeries");
        Q_EMIT parts->itemActivated(parts->topLevelItem(row), 0);
        waitForVerdict(verdict);
    }

    answer(plan);
    trigger("save");
    desktop.reset();
    start({plan});
    waitForVerdict(Verdict::Fail);
    EXPECT_TRUE(comparer().inspection()->findings.alignment);
    EXPECT_FALSE(workspace().isModified());
    EXPECT_TRUE(find("compareVerdict")->isVisible());
}

TEST_F(ComparisonTest, AScanThatWasReplacedWhileTheProjectWasClosedIsAlignedAgain) {
    start({design, scan});
    trigger("compare");
    waitForVerdict(Verdict::Pass);
    answer(plan);
    trigger("save");
    desktop.reset();

    writeScan(scan, 0, 0.8);
    start({plan});
    waitUntil([this] { return comparer().inspection() != nullptr; });
    EXPECT_EQ(comparer().inspection()->findings.verdict, Verdict::Pass);
    EXPECT_EQ(runProgram({"check", plan}).status, 0);
    EXPECT_NEAR(tightBounds(actualInstancesOf(*workspace().scene())).min.z, 0, 0.01);
    EXPECT_FALSE(workspace().isModified());
}

TEST_F(ComparisonTest, AScanThatIsMovedByHandGoesBackAndRedoIsKept) {
    start({design, scan});
    trigger("compare");
    waitForVerdict(Verdict::Pass);
    workspace().select({{2, 0}});
    type("moveZ", "40");
    waitForVerdict(Verdict::Pass);
    EXPECT_NEAR(tightBounds(actualInstancesOf(*workspace().scene())).min.z, 0, 0.01);
    trigger("undo");
    waitForVerdict(Verdict::Pass);
    EXPECT_TRUE(workspace().undoStack().canRedo());
}

TEST_F(ComparisonTest, AReportNamesTheScanThatWasMeasuredThoughItsFileHasBeenCutShort) {
    const QByteArray whole = stlOf(bracket(10));
    writeFile(block, whole);
    start({design, block});
    trigger("compare");
    waitForVerdict(Verdict::Pass);
    writeFile(block, whole.left(300));
    waitUntil([this] { return find("noticeBar")->isVisible(); });

    answer(folder.filePath("report.csv"));
    trigger("report");
    const QByteArray checksum = QCryptographicHash::hash(whole, QCryptographicHash::Sha256).toHex();
    EXPECT_THAT(contentOf(folder.filePath("report.csv")).toStdString(),
                HasSubstr("block.stl SHA-256 " + checksum.toStdString()));
}

TEST_F(ComparisonTest, ASeriesWithAPartThatIsNotMeasuredHasNotFailed) {
    start({design, scan});
    trigger("compare");
    waitForVerdict(Verdict::Pass);
    writeFile(block, stlOf(torusMesh(40, 10, 40)));
    answer(block);
    trigger("checkSeries");
    const auto* summary = find<QLabel>("seriesSummary");
    EXPECT_EQ(summary->text().toStdString(), "0 of 1 parts pass. Failed: 0. Not measured: 1.");
    EXPECT_EQ(summary->palette().color(QPalette::WindowText), textColourOf(Verdict::NotMeasured));
}

TEST_F(ComparisonTest, OpenWarningsAndTheLegendFollowAChangeOfLanguage) {
    writeFile(design, stlOf(bracket(10)) + QByteArray(70, 'x'));
    start({design, scan});
    trigger("compare");
    waitForVerdict(Verdict::Pass);
    const auto wordsShown = [this] {
        return QStringList{find<QLabel>("noticeText")->text(), find<QLabel>("alignmentWarnings")->text(),
                           desktop->session().displayed.legend()->title};
    };
    const QRegularExpression chinese(R"(\p{Han})");
    EXPECT_EQ(wordsShown().filter(chinese).size(), 0);

    desktop->session().preferences.set(&Settings::language, QString("zh_CN"));
    waitUntil([this] { return activeLanguage() == "zh_CN" && find("compareVerdict")->isVisible(); });
    EXPECT_TRUE(find("noticeBar")->isVisible());
    EXPECT_EQ(wordsShown().filter(chinese), wordsShown());
}

TEST_F(ComparisonTest, AnActualInInchesIsOfferedItsUnitAndAlignedAgain) {
    Mesh small = bracket(10);
    for (glm::vec3& position : small.positions) {
        position /= 25.4F;
    }
    writeFile(block, stlOf(small));
    start({design, block});
    trigger("compare");
    waitUntil([this] { return comparer().inspection() != nullptr; });
    EXPECT_NE(comparer().inspection()->findings.verdict, Verdict::Pass);
    trigger("changeUnit");
    waitForVerdict(Verdict::Pass);

    // The next scan is read as this one was, and is in millimetres.
    answer(scan);
    trigger("replaceActual");
    waitUntil([this] { return find<QAction>("changeUnit")->text() == "Read the Actual as: mm"; });
    settle();
    trigger("changeUnit");
    waitForVerdict(Verdict::Pass);
}

TEST_F(ComparisonTest, ThreePairsOfPointsPutTheScanNearItsPlace) {
    compareAndChoosePointPairs();
    workspace().select({{2, 0}});
    type("moveX", "130");
    workspace().select({});
    trigger("fitAll");
    for (const double shift : {0, 130}) {
        for (const glm::dvec3& point : {glm::dvec3(10, 10, 10), glm::dvec3(80, 15, 10), glm::dvec3(15, 50, 45)}) {
            click(moveTo(pixelOf(point + glm::dvec3(shift, 0, 0))));
        }
    }
    trigger("align");
    EXPECT_CLOSE(workspace().scene()->placementOf({2, 0}).translation, (0, 0, 0), 1.5);
    EXPECT_EQ(workspace().document().plan->method, Plan::Method::AsPlaced);
    EXPECT_THAT(find<QLabel>("alignmentAdvice")->text().toStdString(), HasSubstr("residual"));
}

TEST_F(ComparisonTest, GivingUpOnPointPairsLeavesThePlanAsItWas) {
    compareAndChoosePointPairs();
    EXPECT_EQ(workspace().document().plan->method, Plan::Method::BestFit);
    trigger("cancel");
    waitForVerdict(Verdict::Pass);
    EXPECT_EQ(find<QComboBox>("alignmentMethod")->currentText(), "Best fit");
}

} // namespace
} // namespace partscope::test
