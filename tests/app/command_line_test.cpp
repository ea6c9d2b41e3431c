#include "camera/views.h"
#include "io/project_file.h"
#include "tests/support/pixels.h"
#include "tests/support/program.h"
#include "tests/support/shapes.h"

#include <gmock/gmock.h>

#include <QJsonArray>
#include <QTemporaryDir>

namespace partscope::test {
namespace {

using testing::HasSubstr;

class CommandLine : public testing::Test {
protected:
    CommandLine() { writeFile(box, stlOf(boxMesh({1.5, 2, 3}, {11.5, 22, 33}))); }

    /// The pixels that the model covers.
    QRect render(const QString& file, const QStringList& options) {
        const Outcome outcome = runProgram(
            QStringList{"render", file, "-o", image, "--size", "200x200", "--background", "transparent"} + options);
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        const QImage picture(image);
        QRect covered;
        countPixels(picture, [&](int x, int y) {
            return qAlpha(picture.pixel(x, y)) > 127 && (covered |= QRect(x, y, 1, 1)).isValid();
        });
        return covered;
    }

    QTemporaryDir folder;
    QString box = folder.filePath("零件 box.STL");
    QString image = folder.filePath("out.png");
    QString project = folder.filePath("plan.partscope");
};

TEST_F(CommandLine, InfoGivesTheFiguresOfTheContract) {
    const QJsonObject expected{{"format", "stl"},
                               {"unit", QJsonValue()},
                               {"parts", 1},
                               {"solids", 0},
                               {"triangles", 12},
                               {"points", 0},
                               {"min", QJsonArray{1.5, 2, 3}},
                               {"max", QJsonArray{11.5, 22, 33}},
                               {"size", QJsonArray{10, 20, 30}},
                               {"area", 2200},
                               {"volume", 6000},
                               {"warnings", QJsonArray()}};
    EXPECT_EQ(runProgram({"info", box, "--json"}).json(), expected);
    EXPECT_EQ(runProgram({"info", box, "--json"}, {{"LC_ALL", "de_DE.UTF-8"}, {"LANGUAGE", "de"}}).json(), expected);
    EXPECT_EQ(runProgram({"info", box, "--json", "--unit", "cm"}).json()["volume"], 6e6);
}

TEST_F(CommandLine, InfoSpeaksTheSystemsLanguage) {
    EXPECT_THAT(runProgram({"info", box}).output, HasSubstr("Volume     6000 mm³"));
    EXPECT_THAT(runProgram({"info", box}, {{"LANGUAGE", "zh_CN"}}).output, HasSubstr("体积"));
}

TEST_F(CommandLine, AProjectIsItsVisiblePartsAsPlaced) {
    writeProject({{{{1, box, Unit::Millimetre, {{"", {.scale = glm::dvec3(2)}}}}, {2, box, Unit::Metre, {}, {""}}}}},
                 project);
    EXPECT_EQ(runProgram({"info", project, "--json"}).json()["volume"], 48000);
    QFile::remove(box);
    EXPECT_THAT(runProgram({"info", project}).errors, HasSubstr("box.STL"));
}

TEST_F(CommandLine, AnErrorNamesTheFileAndLeavesNoOutput) {
    writeFile(box, "");
    const Outcome outcome = runProgram({"render", box, "-o", image, "--json"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.output, "");
    EXPECT_THAT(outcome.errors, HasSubstr("零件 box.STL"));
    EXPECT_FALSE(QFile::exists(image));
}

TEST_F(CommandLine, WrongOptionsAreErrors) {
    for (const QStringList& options : QList<QStringList>{{"--size", "0x5"},
                                                         {"--size", "90000x5"},
                                                         {"--view", "sideways"},
                                                         {"--eye", "1,2,3"},
                                                         {"--eye", "1,2", "--target", "0,0,0"},
                                                         {"--eye", "1,2,3", "--target", "1,2,3"},
                                                         {"--background", "#12"},
                                                         {"--unit", "furlong"},
                                                         {"--fov", "0"},
                                                         {"--nonsense"}}) {
        const Outcome outcome = runProgram(QStringList{"render", box, "-o", image} + options);
        EXPECT_EQ(outcome.status, 2) << options.join(' ').toStdString();
        EXPECT_NE(outcome.errors, "");
        EXPECT_FALSE(QFile::exists(image));
    }
}

TEST_F(CommandLine, HelpAndVersionNeedNoDisplay) {
    EXPECT_THAT(runProgram({"--help"}).output, HasSubstr("render"));
    EXPECT_THAT(runProgram({"--version"}).output, testing::MatchesRegex("partscope [0-9.]+\n"));
    EXPECT_EQ(runProgram({box}).status, 2);
}

TEST_F(CommandLine, StandardViewsShowTheRightSides) {
    const auto aspect = [&](const QString& view) {
        const QRect covered = render(box, {"--ortho", "--view", view});
        return static_cast<double>(covered.width()) / covered.height();
    };
    EXPECT_NEAR(aspect("front"), 10.0 / 30, 0.01);
    EXPECT_NEAR(aspect("left"), 20.0 / 30, 0.01);
    EXPECT_NEAR(aspect("top"), 10.0 / 20, 0.01);
}

TEST_F(CommandLine, AGivenCameraProjectsAsAPinholeDoes) {
    // The near face, 10 × 30, is 50 away; at 90° that distance spans 100 pixels.
    EXPECT_EQ(render(box, {"--eye", "-3.5,-48,18", "--target=-3.5,0,18", "--fov", "90"}).bottomRight(),
              QPoint(129, 129));
}

TEST_F(CommandLine, ASavedViewpointIsRenderedByName) {
    const Camera camera = lookingAt({.fieldOfView = 90}, {6.5, -48, 18}, {6.5, 0, 18}, {0, 0, 1});
    writeProject({{{{1, box}}, {{"Near face", camera}, {"Nothing", camera, {{1, {""}}}}}}}, project);
    EXPECT_EQ(render(project, {"--view", "Near face"}), QRect(90, 70, 20, 60));
    EXPECT_EQ(render(project, {"--view", "Nothing"}), QRect());
}

TEST_F(CommandLine, RenderDoesNotReplaceTheModelsTexture) {
    QImage texture(2, 2, QImage::Format_RGB32);
    texture.fill(Qt::red);
    ASSERT_TRUE(texture.save(image));
    writeFile(folder.filePath("a.mtl"), "newmtl m\nmap_Kd out.png\n");
    writeFile(folder.filePath("a.obj"), "mtllib a.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
    EXPECT_EQ(runProgram({"render", folder.filePath("a.obj"), "-o", image}).status, 2);
    EXPECT_EQ(QImage(image), texture);
}

TEST_F(CommandLine, WithoutVulkanItSaysWhatToInstall) {
    const Outcome outcome =
        runProgram({"render", box, "-o", image}, {{"VK_DRIVER_FILES", "none"}, {"VK_ICD_FILENAMES", "none"}});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, HasSubstr("mesa-vulkan-drivers"));
}

TEST_F(CommandLine, ConvertKeepsSizeAndPlacementInEveryFormat) {
    writeProject({{{{1, box, Unit::Inch, {{"", {.rotation = {0, 0, 90}, .scale = {-1, 1, 1}}}}}}}}, project);
    for (const QString extension : {"stl", "obj", "ply", "glb", "3mf"}) {
        const QString converted = folder.filePath("converted." + extension);
        ASSERT_EQ(runProgram({"convert", project, converted}).status, 0);
        const QJsonObject info = runProgram({"info", converted, "--json"}).json();
        EXPECT_NEAR(info["size"][0].toDouble(), 20 * 25.4, 1e-3) << extension.toStdString();
        EXPECT_NEAR(info["volume"].toDouble() / std::pow(25.4, 3), 6000, 0.01) << extension.toStdString();
    }
}

TEST_F(CommandLine, ConvertReplacesItsSourceOnlyIfForced) {
    const QByteArray original = contentOf(box);
    const QString link = folder.filePath("link.stl");
    ASSERT_TRUE(QFile::link(box, link));
    EXPECT_EQ(runProgram({"convert", box, box, "--unit", "cm"}).status, 2);
    EXPECT_EQ(runProgram({"convert", box, link, "--unit", "cm"}).status, 2);
    EXPECT_EQ(contentOf(box), original);
    EXPECT_EQ(runProgram({"convert", box, box, "--unit", "cm", "--force"}).status, 0);
    EXPECT_EQ(runProgram({"info", box, "--json"}).json()["volume"], 6e6);
}

} // namespace
} // namespace partscope::test
