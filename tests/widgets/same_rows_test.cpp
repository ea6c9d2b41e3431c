#include "tests/support/program.h"
#include "tests/support/shapes.h"
#include "tests/widgets/window_test.h"
#include "widgets/files/user_data.h"

#include <QLabel>
#include <QRegularExpression>
#include <QTreeWidget>

#include <gmock/gmock.h>

namespace partscope::test {
namespace {

/// The window and the commands, side by side. A line is its cells with bars between them.
class SameRows : public WindowTest {
protected:
    /// Every headline, row and warning that a panel shows, and the rows of its table.
    std::vector<std::string> linesIn(const QString& panel) {
        QApplication::sendPostedEvents();
        QStringList lines;
        for (const QLabel* label : find(panel)->findChildren<QLabel*>()) {
            const QString name = label->objectName();
            if (!label->isVisibleTo(find(panel))) {
                continue;
            }
            if (label->accessibleName().startsWith(name + ": ")) {
                lines.append(name + '|' + label->text());
            } else if (name.endsWith("Verdict") || name.endsWith("Warnings")) {
                lines += label->text().split('\n');
            }
        }
        for (const QTreeWidget* table : find(panel)->findChildren<QTreeWidget*>(QRegularExpression("Table$"))) {
            for (int row = table->isHeaderHidden() || table->isHidden() ? 0 : -1; row < table->topLevelItemCount();
                 ++row) {
                QStringList cells;
                for (int column = 0; column < table->columnCount(); ++column) {
                    cells.append((row < 0 ? table->headerItem() : table->topLevelItem(row))->text(column));
                }
                lines.append(cells.join('|'));
            }
        }
        return standard(lines);
    }

    /// Without the lines that match `only`, which the window shows in another way.
    static std::vector<std::string> linesOf(const QStringList& arguments, const QString& only = "^$") {
        const Outcome outcome = runProgram(arguments);
        QStringList lines = QString::fromStdString(outcome.output + outcome.errors)
                                .remove("partscope: ")
                                .replace(QRegularExpression("  +"), "|")
                                .split('\n', Qt::SkipEmptyParts);
        lines.removeIf([&](const QString& line) { return line.contains(QRegularExpression(only)); });
        EXPECT_GE(lines.size(), 2) << arguments.front().toStdString();
        return standard(lines);
    }

    static std::vector<std::string> standard(const QStringList& lines) {
        std::vector<std::string> sorted;
        std::ranges::transform(lines, std::back_inserter(sorted),
                               [](const QString& line) { return line.toStdString(); });
        std::ranges::sort(sorted);
        return sorted;
    }
};

TEST_F(SameRows, WindowAndCommandGiveTheSameRowsForEveryAnalysis) {
    // Without its annotations, the window asks of it what `compare` does.
    const QString part = folder.filePath("housing.step");
    const QByteArray step = contentOf(samplePath("housing.step"));
    writeFile(part, step.first(step.indexOf("#10001=")) + step.sliced(step.lastIndexOf("ENDSEC;")));
    start({part});
    EXPECT_EQ(linesIn("propertiesDock"), linesOf({"info", part}, "^(Format|Unit)"));

    for (const QStringList& command : QList<QStringList>{
             {"health"}, {"holes"}, {"thickness", "--min", "1"}, {"overhang"}, {"draft", "--pull", "0,0,1"}}) {
        trigger(command.front());
        EXPECT_EQ(linesIn(command.front() + "Panel"), linesOf(command + QStringList{part}));
    }
    trigger("mass");
    type("density", "7.85");
    EXPECT_EQ(linesIn("massPanel"), linesOf({"mass", part, "--density", "7.85"}));

    trigger("section");
    trigger("sectionZ");
    type("sectionPosition", "5");
    waitUntil([this] { return figure("Loops", "toolDock") != "…"; });
    EXPECT_EQ(linesIn("sectionPanel"), linesOf({"section", part, "--point", "0,0,5", "--normal", "0,0,1"}));

    // The roof meets the wall at 135°.
    Mesh wedge = boxMesh({0, 0, 0}, {10, 10, 10});
    for (glm::vec3& position : wedge.positions) {
        position.z += position.z > 0 ? position.y : 0;
    }
    writeFile(block, stlOf(wedge));
    desktop.reset();
    start({block});
    trigger("measure");
    click(moveTo(pixelOf({5, 0, 5})));
    click(moveTo(pixelOf({5, 5, 15})));
    EXPECT_EQ(figure("Angle", "toolDock"), "135.000°");
    EXPECT_EQ(linesIn("measurePanel"), linesOf({"measure", block, "--at", "5,0,5", "--at", "5,5,15"}, " – "));

    // A scan that fits, and one that does not.
    writeFile(block, stlOf(torusMesh(40, 10, 40)));
    for (const QString& scan : {samplePath("housing-scan.ply"), block}) {
        desktop.reset();
        start({part, scan});
        trigger("compare");
        waitUntil([this] { return desktop->session().comparer.inspection() != nullptr; });
        EXPECT_EQ(linesIn("comparePanel"), linesOf({"compare", part, scan, "--align", "best", "--tolerance", "0.1"},
                                                   R"(^(Check|Whole surface)\|)"));
    }
}

} // namespace
} // namespace partscope::test
