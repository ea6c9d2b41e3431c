#include "scene/pmi/placed_pmi.h"
#include "tests/widgets/window_test.h"
#include "widgets/files/user_data.h"

#include <QComboBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QTreeWidget>

namespace partscope::test {
namespace {

class AnnotationsTest : public WindowTest {
protected:
    QStringList rowsWhere(bool (QTreeWidgetItem::*state)() const, bool wanted) {
        QStringList texts;
        for (QTreeWidgetItemIterator row(find<QTreeWidget>("annotationList")); *row; ++row) {
            if (((*row)->*state)() == wanted) {
                texts << (*row)->text(0);
            }
        }
        return texts;
    }
};

TEST_F(AnnotationsTest, AreFoundByTheirWordsFacesAndViews) {
    start({samplePath("housing.step")});
    trigger("annotations");
    EXPECT_EQ(rowsWhere(&QTreeWidgetItem::isHidden, false).size(), 10);
    find<QLineEdit>("annotationSearch")->setText("flat plate");
    EXPECT_EQ(rowsWhere(&QTreeWidgetItem::isHidden, false), QStringList{"Flatness 0.1"});
    click(moveTo(pixelOf({-6, -30, 22})));
    EXPECT_EQ(rowsWhere(&QTreeWidgetItem::isSelected, true), QStringList{"Profile 0.2 | A | B | C"});

    EXPECT_EQ(find<QListWidget>("viewpointList")->count(), 2);
    trigger("nextViewpoint");
    settle();
    EXPECT_NEAR(camera().forward().y, 1, 1e-6);
    trigger("showAnnotations");
    EXPECT_TRUE(shownCalloutsOf(*workspace().scene()).empty());
    EXPECT_FALSE(workspace().isModified());
}

TEST_F(AnnotationsTest, CompareJudgesThemAndAWaiverOutlastsAReload) {
    const QString design = folder.filePath("housing.step");
    QByteArray step = contentOf(samplePath("housing.step"));
    writeFile(design, step);
    start({design, samplePath("housing-scan.ply")});
    trigger("compare");
    Session& session = desktop->session();
    waitUntil([&] { return session.comparer.inspection() != nullptr; });
    trigger("annotations");
    find<QComboBox>("annotationKinds")->setCurrentIndex(1);
    EXPECT_EQ(rowsWhere(&QTreeWidgetItem::isHidden, false), (QStringList{"Flatness 0.1", "Size Ø9 ±0.030"}));

    const auto plate = [&] {
        return *std::ranges::find(workspace().document().plan.value().checks, "Plate flatness", &Check::name);
    };
    session.checks.select({plate().id});
    trigger("delete");
    EXPECT_EQ(workspace().document().plan.value().checks.size(), 7U);
    find<QAction>("waiveCheck")->trigger();
    find<QInputDialog>("waiverBox")->setTextValue("Concession 12");
    find<QInputDialog>("waiverBox")->accept();
    const int number = plate().pmi;
    writeFile(design, step.replace("#", "#9"));
    waitUntil([&] { return plate().pmi != number; });
    EXPECT_EQ(plate().waiver, "Concession 12");
    trigger("undo");
    EXPECT_EQ(plate().waiver, "");
    EXPECT_NE(plate().pmi, number);
}

TEST_F(AnnotationsTest, ChecksAreSuggestedAndTheHeaderIsKept) {
    start({block});
    trigger("checks");
    find<QAction>("suggest_m")->trigger();
    waitUntil([this] { return workspace().document().plan.has_value(); });
    EXPECT_EQ(workspace().document().plan.value().checks.size(), 3U);
    trigger("reportHeader");
    find<QLineEdit>("header_order")->setText("PO 7");
    find<QDialog>("headerDialog")->accept();
    EXPECT_EQ(workspace().document().plan.value().header.at("order"), "PO 7");
}

} // namespace
} // namespace partscope::test
