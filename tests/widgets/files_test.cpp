#include "io/read_model.h"
#include "tests/support/program.h"
#include "tests/widgets/window_test.h"
#include "widgets/files/user_data.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDropEvent>
#include <QLabel>
#include <QMenu>
#include <QMimeData>

namespace partscope::test {
namespace {

using testing::HasSubstr;

class Files : public WindowTest {
protected:
    void drop(QObject* target, const QString& path, Qt::KeyboardModifiers held = {}) {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction | Qt::MoveAction, &files, Qt::LeftButton, held);
        QApplication::sendEvent(target, &enter);
        QDropEvent dropped({5, 5}, Qt::CopyAction | Qt::MoveAction, &files, Qt::LeftButton, held);
        QApplication::sendEvent(target, &dropped);
        EXPECT_EQ(dropped.dropAction(), Qt::CopyAction);
        waitUntil([&] { return workspace().library().contains(path); });
        settle();
    }

    std::string notice() {
        return find("noticeBar")->isVisible() ? find<QLabel>("noticeText")->text().toStdString() : "";
    }

    static int recoveryCopies() { return static_cast<int>(dataFolder("recovery").entryList({"*.partscope"}).size()); }
};

TEST_F(Files, TheEmptyWindowOffersTheSample) {
    start({});
    click(moveTo(find("openSampleButton")));
    EXPECT_FALSE(find("welcomePage")->isVisible());
    EXPECT_EQ(figure("Size"), "120 × 100 × 72 mm");
    EXPECT_EQ(figure("Solids"), "7");
}

TEST_F(Files, DroppedFilesOpenOrAreAddedAndBecomeRecent) {
    start({});
    drop(&desktop->window(), block);
    drop(desktop->window().viewport(), pair);
    EXPECT_EQ(bounds().max.x, 40);
    drop(desktop->window().viewport(), block, Qt::ShiftModifier);
    EXPECT_EQ(workspace().document().models.size(), 2);
    trigger("undo");
    auto* recent = find<QMenu>("recentFiles");
    Q_EMIT recent->aboutToShow();
    recent->actions().front()->trigger();
    settle();
    EXPECT_EQ(bounds().size(), glm::dvec3(100, 60, 30));
}

TEST_F(Files, ABadFileIsNamedAndLeavesTheSceneAlone) {
    start({block});
    type("moveX", "5");
    const Document before = workspace().document();
    for (const QString name : {"<b>bad.stl", "bad.partscope"}) {
        writeFile(folder.filePath(name), "<html>");
        desktop->opener().open({folder.filePath(name)});
        EXPECT_THAT(takeError(), HasSubstr(name.toStdString()));
        EXPECT_EQ(workspace().document(), before);
        EXPECT_TRUE(workspace().undoStack().canUndo());
    }
}

TEST_F(Files, ALoadCanBeCancelledBeforeAndAfterItsPreview) {
    const QString large = folder.filePath("large.stl");
    writeFile(large, stlOf(torusMesh(40, 10, 500)));
    start({block});
    desktop->opener().open({large});
    EXPECT_TRUE(find("progress")->isVisible());
    find<QAbstractButton>("cancelButton")->click();
    EXPECT_FALSE(find("progress")->isVisible());
    settle();
    EXPECT_EQ(bounds().size(), glm::dvec3(100, 60, 30));

    bool previewed = false;
    const QObject listener;
    QObject::connect(&workspace().undoStack(), &QUndoStack::indexChanged, &listener, [&] {
        if (workspace().scene()->hasPreview() && !std::exchange(previewed, true)) {
            EXPECT_EQ(figure("Volume"), "not shown");
            QTimer::singleShot(0, find<QAbstractButton>("cancelButton"), &QAbstractButton::click);
        }
    });
    desktop->opener().add({large});
    settle();
    EXPECT_TRUE(previewed);
    EXPECT_EQ(workspace().document().models.size(), 1);
}

TEST_F(Files, ClosingWithUnsavedWorkAsks) {
    start({block});
    type("moveX", "5");
    answer("Cancel");
    trigger("quit");
    EXPECT_TRUE(desktop->window().isVisible());
    answer("Don't Save");
    trigger("close");
    EXPECT_TRUE(find("welcomePage")->isVisible());
}

TEST_F(Files, ANumberThatIsStillBeingTypedIsSavedToo) {
    writeProject({{{{1, block}}}}, plan);
    start({plan});
    type("moveX", "5");
    xdotool({"type", "12"});
    press("ctrl+s");
    EXPECT_EQ(readProject(plan).document.models[0].placements[""].translation.x, 12);
    type("moveX", "5");
    xdotool({"type", "34"});
    answer("Save");
    trigger("quit");
    EXPECT_EQ(readProject(plan).document.models[0].placements[""].translation.x, 34);
}

TEST_F(Files, AMissingModelIsReportedSurvivesASaveAndCanBeRelocated) {
    const Document document{{{1, folder.filePath("gone.stl"), Unit::Millimetre, {{"", {{0, 0, 7}}}}}}};
    writeProject({document}, plan);
    start({plan});
    EXPECT_THAT(notice(), HasSubstr("gone.stl is missing"));
    trigger("save");
    EXPECT_EQ(readProject(plan).document, document);
    answer(block);
    click(moveTo(find("noticeRemedy")));
    waitUntil([this] { return !bounds().empty(); });
    EXPECT_EQ(bounds().min.z, 7);
    EXPECT_EQ(notice(), "");
}

TEST_F(Files, SavingAsksBeforeOverwritingAnotherWindowsWork) {
    writeProject({{{{1, block}}}}, plan);
    start({plan});
    const Document theirs{{{1, block}, {2, pair}}};
    writeProject({theirs}, plan);
    answer("Cancel");
    trigger("save");
    EXPECT_EQ(readProject(plan).document, theirs);
}

TEST_F(Files, WorkComesBackAfterTheProgramIsKilled) {
    QProcess program;
    program.start(programPath(), {pair});
    xdotool({"search", "--sync", "--onlyvisible", "--name", "pair.stl", "windowactivate", "--sync"});
    waitUntil([] {
        xdotool({"key", "ctrl+a", "h"});
        return recoveryCopies() == 1;
    });
    start({});
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr) << "its owner is still alive";
    program.kill();
    program.waitForFinished();

    answer("Restore");
    start({});
    waitUntil([this] { return workspace().scene()->instances().size() == 2; });
    EXPECT_TRUE(bounds().empty());
    EXPECT_TRUE(desktop->window().isWindowModified());
    desktop.reset();
    EXPECT_EQ(recoveryCopies(), 0);
}

TEST_F(Files, RestoredWorkIsNotSavedUnaskedOverAProjectThatWasSavedSince) {
    const QString copy = dataFolder("recovery").filePath("left.partscope");
    dataFolder("recovery").mkpath(".");
    writeProject({.document = {{{1, block}}}, .recoveredFrom = plan}, copy);
    std::filesystem::last_write_time(copy.toStdString(),
                                     std::filesystem::file_time_type::clock::now() - std::chrono::hours(1));
    const Document theirs{{{1, pair}}};
    writeProject({theirs}, plan);
    answer("Restore");
    start({});
    waitUntil([this] { return !bounds().empty(); });
    answer(folder.filePath("mine"));
    trigger("save");
    EXPECT_EQ(readProject(plan).document, theirs);
    EXPECT_EQ(readProject(folder.filePath("mine.partscope")).document.models.front().path, block);
}

TEST_F(Files, AChangedModelReloadsButAHalfWrittenOneDoesNot) {
    start({block});
    type("moveX", "5");
    const Camera before = camera();
    const QByteArray taller = stlOf(boxMesh({0, 0, 0}, {100, 60, 50}));
    writeFile(block, taller.left(400));
    waitUntil([this] { return !notice().empty(); });
    EXPECT_EQ(bounds().max.z, 30);
    writeFile(block, taller);
    waitUntil([this] { return bounds().max.z == 50; });
    EXPECT_EQ(bounds().min.x, 5);
    EXPECT_EQ(camera(), before);
    EXPECT_EQ(notice(), "");

    writeFile(block + ".new", stlOf(boxMesh({0, 0, 0}, {100, 60, 70})));
    std::filesystem::rename((block + ".new").toStdString(), block.toStdString());
    waitUntil([this] { return bounds().max.z == 70; });

    QFile::remove(block);
    waitUntil([this] { return !notice().empty(); });
    EXPECT_EQ(bounds().max.z, 70);
}

TEST_F(Files, ACloudThatIsStillOpenForWritingIsNotReadYet) {
    const QString cloud = folder.filePath("cloud.xyz");
    writeFile(cloud, "0 0 0\n1 1 1\n2 2 2\n");
    start({cloud});
    QFile writer(cloud);
    ASSERT_TRUE(writer.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
    writer.write("0 0 0\n1 1 1\n");
    xdotool({"sleep", "1.5"});
    EXPECT_EQ(bounds().max.z, 2);
    writer.write("9 9 9\n");
    writer.close();
    waitUntil([this] { return bounds().max.z == 9; });
}

TEST_F(Files, KeysStepThroughTheFolderAndPastABadFile) {
    writeFile(folder.filePath("broken.stl"), "");
    start({block});
    press("Next");
    EXPECT_THAT(takeError(), HasSubstr("broken.stl"));
    press("Next");
    EXPECT_EQ(bounds().max.x, 40);
    press("Next");
    EXPECT_EQ(bounds().max.x, 100);
}

TEST_F(Files, TheSelectionIsExportedAsPlacedButNotOverItsSourceUnasked) {
    start({pair});
    workspace().select({{1, 2}});
    type("moveZ", "100");
    answer(folder.filePath("right.step"));
    answer("OK");
    answer(folder.filePath("right.3mf"));
    trigger("exportSelection");
    EXPECT_EQ(prepareModel(readModel(folder.filePath("right.3mf")), Purpose::Measuring)->nodes[0].bounds,
              (Box{{30, 0, 100}, {40, 10, 110}}));

    const QByteArray original = contentOf(pair);
    answer(pair);
    answer("Yes");
    answer("No");
    trigger("exportScene");
    EXPECT_EQ(contentOf(pair), original);
}

TEST_F(Files, WithoutVulkanTheWindowSaysWhatToInstall) {
    qputenv("VK_DRIVER_FILES", "none");
    qputenv("VK_ICD_FILENAMES", "none");
    start({block});
    qunsetenv("VK_DRIVER_FILES");
    qunsetenv("VK_ICD_FILENAMES");
    EXPECT_TRUE(find("vulkanAdvice")->isVisible());
    EXPECT_THAT(find<QLabel>("vulkanAdvice")->text().toStdString(), HasSubstr("mesa-vulkan-drivers"));
    EXPECT_EQ(figure("Volume"), "180000 mm³");
}

} // namespace
} // namespace partscope::test
