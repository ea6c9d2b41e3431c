#include "io/file_state.h"
#include "io/open_scene.h"
#include "io/output_file.h"
#include "tests/io/problems.h"
#include "tests/support/shapes.h"

#include <gtest/gtest.h>

#include <QTemporaryDir>

namespace partscope::test {
namespace {

TEST(Folder, NeighboursAreModelsInNaturalOrder) {
    const QTemporaryDir folder;
    for (const char* name : {"part 2.stl", "part 10.STL", "notes.txt", "part 1.obj", "part 1.mtl"}) {
        writeFile(folder.filePath(name), "x");
    }
    EXPECT_EQ(neighbouringModel(folder.filePath("part 2.stl"), 1), folder.filePath("part 10.STL"));
    EXPECT_EQ(neighbouringModel(folder.filePath("part 2.stl"), -1), folder.filePath("part 1.obj"));
    EXPECT_EQ(neighbouringModel(folder.filePath("part 10.STL"), 1), folder.filePath("part 1.obj"));
}

TEST(Checksum, IsOnlyGivenForTheFileThatWasRead) {
    const QTemporaryDir folder;
    const QString path = documentPath(folder.filePath("scan.xyz"));
    const QByteArray points = "0 0 0\n1 0 0\n0 1 0\n0 0 1\n";
    writeFile(path, points);
    const FileStamp stamp = openScene(path, Unit::Millimetre, Purpose::Measuring).library[path]->file.stamp;
    EXPECT_EQ(checksumAsRead(path, stamp), "45af72c16c61024cd446c88e471d3b66186fd9d02b37119a8b772362e16bbfb0");
    writeFile(path, points.chopped(6));
    EXPECT_EQ(checksumAsRead(path, stamp), "");
    QFile::remove(path);
    EXPECT_EQ(checksumAsRead(path, stamp), "");
    EXPECT_EQ(checksumAsRead(path, {}), "");
}

TEST(Checksum, IsNotGivenForAFileThatChangesWhileItIsHashed) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("scan.xyz");
    writeFile(path, "before");
    const Progress meddling({}, [&](double) { writeFile(path, "after"); });
    EXPECT_EQ(checksumAsRead(path, stampOf(path), meddling), "");
}

TEST(Writable, ABadPathIsRefusedAsWritingWouldRefuseIt) {
    const QTemporaryDir folder;
    writeFile(folder.filePath("file"), "x");
    for (const QString& path : {folder.filePath("missing/report.pdf"), folder.filePath("file/report.pdf"),
                                folder.path(), QString("/proc/report.pdf")}) {
        const auto problem = problemOf([&] { requireWritable(path); });
        EXPECT_EQ(problem.value().file, path.toStdString());
        EXPECT_EQ(problem, problemOf([&] { replaceFile(path, "report"); }));
    }
}

TEST(Writable, AskingLeavesTheFolderAsItWas) {
    const QTemporaryDir folder;
    writeFile(folder.filePath("old.pdf"), "old");
    requireWritable(folder.filePath("old.pdf"));
    requireWritable(folder.filePath("new.pdf"));
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"old.pdf"});
    EXPECT_EQ(contentOf(folder.filePath("old.pdf")), "old");
}

} // namespace
} // namespace partscope::test
