#include "camera/views.h"
#include "io/file_error.h"
#include "io/file_state.h"
#include "io/project_file.h"
#include "tests/support/shapes.h"

#include <gmock/gmock.h>

#include <QTemporaryDir>

#include <csignal>

#include <sys/resource.h>

namespace partscope::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class ProjectFile : public testing::Test {
protected:
    QTemporaryDir folder;
    QString path = folder.filePath("job/plan.partscope");
    QByteArray versionOne = contentOf(PARTSCOPE_SOURCE_DIR "/tests/io/version-1.partscope");

    void expectRefusal(const QByteArray& content, const char* cause) {
        writeFile(path, content);
        EXPECT_THAT([&] { readProject(path); },
                    ThrowsMessage<FileError>(AllOf(HasSubstr("plan.partscope"), HasSubstr(cause))));
    }
};

TEST_F(ProjectFile, VersionOneOpensWhole) {
    writeFile(path, versionOne);
    const Project project = readProject(path);
    const Document expected{
        {{3,
          folder.filePath("parts/frame.stl"),
          Unit::Inch,
          {{"/frame/bolt#2", {{1, 2, 3}, {0, 90, 0}, {-1, 1, 1}}}},
          {"/lid"},
          {"/frame/bolt"}}},
        {{"Underside",
          {{0, 0, -80}, {0, 1, 0, 0}, 80, 45, Projection::Orthographic, Axis::Y, DepthRange{1, 500}},
          {{3, {""}}},
          "PNG"}}};
    EXPECT_EQ(project.document, expected);
    EXPECT_EQ(project.camera, (Camera{.eye = {0, 0, 250}, .distance = 200}));
}

TEST_F(ProjectFile, EveryNumberAndNameComesBackExactly) {
    Random random(6);
    writeFile(path, {});
    for (int round = 0; round < 30; ++round) {
        const Camera camera =
            lookingAt({.fieldOfView = random.between(1, 120)}, random.within(5e6), random.within(1), {0, 0, 1});
        const Document document{{{1,
                                  folder.filePath("job/零件 \"1\".stl"),
                                  Unit::Foot,
                                  {{"", {random.within(1e3), random.within(180), random.within(9)}}},
                                  {"/a", "/b"}}},
                                {{"<b>\\\n=1+1", camera, {{1, {"/b"}}}, QByteArray("\0\xff", 2)}}};
        writeProject({document, camera}, path);
        EXPECT_EQ(readProject(path).document, document);
        EXPECT_EQ(readProject(path).camera, camera);
    }
}

TEST_F(ProjectFile, MovesWithItsModels) {
    writeFile(path, {});
    writeProject({{{{1, folder.filePath("job/parts/a.stl")}}}}, path);
    ASSERT_TRUE(QDir(folder.path()).rename("job", "moved"));
    EXPECT_EQ(readProject(folder.filePath("moved/plan.partscope")).document.models[0].path,
              folder.filePath("moved/parts/a.stl"));
}

TEST_F(ProjectFile, OpensAfterAWindowsEditorHasSavedIt) {
    writeFile(path, "\xef\xbb\xbf" + QByteArray(versionOne).replace("\n", "\r\n"));
    EXPECT_EQ(readProject(path).document.viewpoints.size(), 1);
}

TEST_F(ProjectFile, ANewerVersionIsRefusedAndNeverOverwritten) {
    const QByteArray newer = QByteArray(versionOne).replace("\"version\": 1", "\"version\": 2");
    expectRefusal(newer, "newer");
    EXPECT_THROW(writeProject({}, path), FileError);
    EXPECT_EQ(contentOf(path), newer);
}

TEST_F(ProjectFile, AWrongFieldIsNamed) {
    expectRefusal(QByteArray(versionOne).replace("[-1, 1, 1]", "[0, 1, 1]"), "models[0].placements./frame/bolt#2");
    expectRefusal(QByteArray(versionOne).replace("\"distance\": 80", "\"distance\": \"far\""),
                  "viewpoints[0].camera.distance");
    expectRefusal(QByteArray(versionOne).replace("\"in\"", "\"furlong\""), "models[0].unit");
    expectRefusal("[]", "format");
}

TEST_F(ProjectFile, EveryTruncationIsRefused) {
    for (qsizetype size = 0; size < versionOne.trimmed().size(); size += 7) {
        expectRefusal(versionOne.left(size), "damaged");
    }
}

TEST_F(ProjectFile, AWriteThatRunsOutOfRoomLeavesTheOldFile) {
    writeFile(path, versionOne);
    const Project project = readProject(path);
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit small{100, before.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    const bool refused = testing::Value([&] { writeProject(project, path); }, testing::Throws<FileError>());
    setrlimit(RLIMIT_FSIZE, &before);
    EXPECT_TRUE(refused);
    EXPECT_EQ(contentOf(path), versionOne);
    EXPECT_EQ(QFileInfo(path).dir().entryList(QDir::Files).size(), 1);
}

TEST(Folder, NeighboursAreModelsInNaturalOrder) {
    const QTemporaryDir folder;
    for (const char* name : {"part 2.stl", "part 10.STL", "notes.txt", "part 1.obj", "part 1.mtl"}) {
        writeFile(folder.filePath(name), "x");
    }
    EXPECT_EQ(neighbouringModel(folder.filePath("part 2.stl"), 1), folder.filePath("part 10.STL"));
    EXPECT_EQ(neighbouringModel(folder.filePath("part 2.stl"), -1), folder.filePath("part 1.obj"));
    EXPECT_EQ(neighbouringModel(folder.filePath("part 10.STL"), 1), folder.filePath("part 1.obj"));
}

} // namespace
} // namespace partscope::test
