#include "tests/support/pixels.h"
#include "tests/support/program.h"
#include "tests/widgets/window_test.h"
#include "widgets/files/user_data.h"

#include <QComboBox>
#include <QSlider>
#include <QTabWidget>
#include <QTreeWidget>

namespace partscope::test {
namespace {

using testing::HasSubstr;

class ReviewTest : public WindowTest {
protected:
    std::string cell(const QString& table, int row, int column) {
        return find<QTreeWidget>(table)->topLevelItem(row)->text(column).toStdString();
    }
};

TEST_F(ReviewTest, TheSliderGoesFromTheOldThroughTheChangesToTheNew) {
    const QString longer = folder.filePath("longer.stl");
    writeFile(longer, stlOf(boxMesh({0, 0, 0}, {110, 60, 30})));
    start({block, longer});
    trigger("changes");
    ASSERT_EQ(find<QTreeWidget>("changeTable")->topLevelItemCount(), 1);
    EXPECT_EQ(cell("changeTable", 0, 0), "material added, 10 mm thick");
    EXPECT_EQ(figure("Material added", "toolDock"), "18000 mm³");
    waitUntil([this] { return hueOf(screenColourAt({106, 30, 30})) == "g"; });
    find<QSlider>("revisionBlend")->setValue(20);
    waitUntil([this] { return hueOf(screenColourAt({106, 30, 30})).empty(); });
    trigger("changes");
    EXPECT_FALSE(desktop->session().displayed.standIn() || workspace().isModified());
}

TEST_F(ReviewTest, AnAssemblyIsListedWeighedAndSteppedThrough) {
    const QString peg = folder.filePath("peg.stl");
    writeFile(peg, stlOf(boxMesh({40, 20, 25}, {60, 40, 45})));
    start({block, peg});
    trigger("assembly");
    auto* parts = find<QTreeWidget>("partTable");
    parts->setCurrentItem(parts->topLevelItem(1));
    find<QComboBox>("partMaterial")->setCurrentText("Brass");
    Q_EMIT find<QComboBox>("partMaterial")->activated(0);
    settle();
    EXPECT_EQ(cell("partTable", 0, 3) + cell("partTable", 1, 3), "–68 g");
    answer(folder.filePath("list"));
    trigger("exportParts");
    EXPECT_THAT(contentOf(folder.filePath("list.csv")).toStdString(),
                HasSubstr("peg.stl,1,Brass,8.5,8000,68,20,20,20,mm"));

    find<QTabWidget>("assemblyPages")->setCurrentIndex(1);
    settle();
    EXPECT_EQ(cell("clashTable", 0, 2), "5.000 mm deep");
    trigger("nextClash");
    settle();
    EXPECT_EQ(hueOf(screenColourAt({46, 34, 30})), "r") << screenColourAt({46, 34, 30}).name().toStdString();
    press("Escape");
    EXPECT_FALSE(desktop->session().displayed.standIn());
}

TEST_F(ReviewTest, RepairWritesACopyAndIsUndone) {
    Mesh open = boxMesh({0, 0, 0}, {100, 60, 30});
    open.triangles.pop_back();
    writeFile(block, stlOf(open));
    start({block});
    trigger("health");
    answer(block);
    answer("Yes");
    trigger("repair");
    EXPECT_EQ(contentOf(block), stlOf(open));
    answer(folder.filePath("mended.stl"));
    trigger("repair");
    EXPECT_EQ(figure("Holes filled", "toolDock"), "1");
    EXPECT_EQ(figure("Volume"), "180000 mm³");
    trigger("undo");
    EXPECT_THAT(figure("Volume"), HasSubstr("not closed"));
    EXPECT_EQ(figure("Holes filled", "toolDock"), "not shown");
}

TEST_F(ReviewTest, AHandOverHasASheetAndAPackThatOpens) {
    start({samplePath()});
    workspace().change("Note", [](Document& document) {
        document.dimensions.append({1, "<b>Deburr", Quantity::Note, {{.model = 1, .part = "/Housing"}}});
    });
    answer(folder.filePath("sheet.html"));
    trigger("summary");
    EXPECT_THAT(contentOf(folder.filePath("sheet.html")).toStdString(),
                testing::AllOf(HasSubstr("4× Ø9 thru, counterbore Ø16 × 2"), HasSubstr("Screw M8"),
                               HasSubstr("Clashes"), HasSubstr("&lt;b&gt;Deburr"), HasSubstr("<img")));
    answer(folder.filePath("job"));
    trigger("pack");
    start({folder.filePath("job.pspack")});
    EXPECT_EQ(workspace().document().dimensions.size(), 1);
    EXPECT_EQ(workspace().scene()->instances().size(), 7);
    EXPECT_EQ(runProgram({"summary", folder.filePath("job.pspack"), "-o", folder.filePath("sheet.pdf")}).status, 0);
    EXPECT_TRUE(contentOf(folder.filePath("sheet.pdf")).startsWith("%PDF"));
}

} // namespace
} // namespace partscope::test
