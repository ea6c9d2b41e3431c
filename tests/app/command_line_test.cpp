#include "camera/views.h"
#include "io/project_file.h"
#include "tests/support/pixels.h"
#include "tests/support/program.h"
#include "tests/support/shapes.h"

#include <gmock/gmock.h>

#include <QJsonArray>
#include <QTemporaryDir>

#include <numbers>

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
                               {"warnings", QJsonArray()},
                               {"diagnostics", QJsonArray()}};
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

TEST_F(CommandLine, AWrongValueIsToldItsRule) {
    const auto errorOf = [&](const QStringList& arguments) {
        const Outcome outcome = runProgram(arguments + QStringList{box});
        EXPECT_EQ(outcome.status, 2);
        return outcome.errors;
    };
    EXPECT_THAT(errorOf({"thickness", "--min", "-1"}), HasSubstr("--min must be a number of millimetres above zero"));
    EXPECT_THAT(errorOf({"mass", "--density", "2700"}), HasSubstr("--density must be a number from 0.001 to 25,"));
    EXPECT_THAT(errorOf({"draft", "--pull", "0,0,0"}), HasSubstr("--pull must be a direction of a length above zero"));
    EXPECT_THAT(errorOf({"info", "--unit", "yd"}), HasSubstr("must be one of mm, cm, m, in, ft, um, not “yd”"));
}

TEST_F(CommandLine, OutputThatCannotBeWrittenIsAnError) {
    for (const QStringList& arguments : QList<QStringList>{{"info", box}, {"health", box, "--json"}, {"--help"}}) {
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        process.start(programPath(), arguments);
        process.waitForFinished();
        EXPECT_EQ(process.exitCode(), 2);
        EXPECT_THAT(process.readAllStandardError().toStdString(), HasSubstr("standard output cannot be written"));
    }
}

TEST_F(CommandLine, MassIsThatOfABlock) {
    const QJsonValue json = runProgram({"mass", box, "--density", "2.5", "--json"}).json();
    EXPECT_NEAR(json["mass"].toDouble(), 15, 1e-9);
    EXPECT_NEAR(json["centroid"][0].toDouble(), 6.5, 1e-9);
    EXPECT_NEAR(json["inertia"][0][0].toDouble(), 15 * (20 * 20 + 30 * 30) / 12.0, 1e-6);
    EXPECT_NEAR(json["box"][0].toDouble(), 30, 1e-6);
    EXPECT_NEAR(json["box"][2].toDouble(), 10, 1e-6);
    EXPECT_TRUE(runProgram({"mass", box, "--json"}).json()["mass"].isNull());
}

TEST_F(CommandLine, AShelfNeedsSupportAndHidesWhatIsUnderItFromAMould) {
    EXPECT_EQ(runProgram({"overhang", box}).status, 0);
    // A shelf of 10 × 10 floats over the middle of a plate.
    writeFile(box, stlOf(joined(boxMesh({0, 0, 0}, {30, 30, 2}), boxMesh({10, 10, 6}, {20, 20, 7}))));
    const Outcome overhang = runProgram({"overhang", box, "--json"});
    EXPECT_EQ(overhang.status, 1);
    EXPECT_NEAR(overhang.json()["area"].toDouble(), 100, 1e-6);
    EXPECT_NEAR(runProgram({"overhang", box, "--up", "0,0,-1", "--json"}).json()["area"].toDouble(), 900, 1e-6);

    const Outcome draft = runProgram({"draft", box, "--pull", "0,0,1", "--json"});
    EXPECT_EQ(draft.status, 1);
    EXPECT_NEAR(draft.json()["area"].toDouble(), 4 * 30 * 2 + 4 * 10, 1e-6);
    EXPECT_NEAR(draft.json()["undercut_area"].toDouble(), 2 * 100, 2);
    EXPECT_EQ(runProgram({"draft", box, "--pull", "1,0,0", "--json"}).json()["undercut_area"], 0);
}

TEST_F(CommandLine, AnOpeningIsGivenBesideTheAngleBetweenTheDirections) {
    // The roof of a wedge meets its wall at 135°.
    Mesh wedge = boxMesh({0, 0, 0}, {10, 10, 10});
    for (glm::vec3& position : wedge.positions) {
        position.z += position.z > 0 ? position.x : 0;
    }
    writeFile(box, stlOf(wedge));
    const QJsonObject json = runProgram({"measure", box, "--at", "0,5,5", "--at", "5,5,15", "--json"}).json();
    EXPECT_NEAR(json["opening"].toDouble(), 135, 1e-5);
    EXPECT_NEAR(json["angle"].toDouble(), 45, 1e-5);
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

TEST_F(CommandLine, HealthAndThicknessFailTheirChecksWithStatusOne) {
    EXPECT_EQ(runProgram({"health", box}).status, 0);
    EXPECT_EQ(runProgram({"thickness", box, "--min", "10"}).status, 0);
    const Outcome thin = runProgram({"thickness", box, "--min", "15", "--json"});
    EXPECT_EQ(thin.status, 1);
    EXPECT_NEAR(thin.json()["thin_area"].toDouble(), 1200, 1e-8);

    Mesh open = boxMesh({0, 0, 0}, {1, 1, 1});
    open.triangles.pop_back();
    writeFile(box, stlOf(open));
    const Outcome health = runProgram({"health", box, "--json"});
    EXPECT_EQ(health.status, 1);
    EXPECT_EQ(health.json()["closed"], false);
    EXPECT_EQ(health.json()["boundary_edges"], 3);
    EXPECT_THAT(runProgram({"thickness", box}).errors, HasSubstr("no thickness"));
}

TEST_F(CommandLine, MeasuringFromBeyondAllDistancesDoesNotCrash) {
    EXPECT_THAT(runProgram({"measure", box, "--at", "1e308,1e308,1e308"}).status, testing::AnyOf(0, 2));
}

TEST_F(CommandLine, ASectionIsDrawnAtTrueScale) {
    for (const char* name : {"cut.svg", "cut.dxf"}) {
        const Outcome outcome = runProgram(
            {"section", box, "--point", "0,0,9", "--normal", "0,0,2", "-o", folder.filePath(name), "--json"});
        EXPECT_NEAR(outcome.json()["area"].toDouble(), 200, 1e-9);
        EXPECT_NEAR(outcome.json()["perimeter"].toDouble(), 60, 1e-9);
    }
    // The page is larger by a line's width.
    EXPECT_THAT(contentOf(folder.filePath("cut.svg")).toStdString(),
                testing::ContainsRegex("width=.10\\.02[0-9]*mm.*viewBox=.[^ ]* [^ ]* 10\\.02.*[ML]10 20 "));
    EXPECT_THAT(contentOf(folder.filePath("cut.dxf")).toStdString(), HasSubstr("10\n11.5\n20\n22\n"));
    EXPECT_EQ(runProgram({"section", box, "--point", "0,0,9", "--normal", "0,0,0"}).status, 2);
}

TEST_F(CommandLine, ACadPartIsCutAndGaugedOnItsExactSurfaces) {
    // Of the sample, the bush alone: 24 inside and 34 outside, with a flange of 42 that is 4 long, from y = -22.
    const QSet<QString> others{"/Housing", "/Shaft", "/Screw M8", "/Screw M8#2", "/Screw M8#3", "/Screw M8#4"};
    writeProject({{{{1, PARTSCOPE_SOURCE_DIR "/resources/samples/bearing-block.step", Unit::Millimetre, {}, others}}}},
                 project);
    const auto area = [&](const QString& point, const QString& normal) {
        return runProgram({"section", project, "--point", point, "--normal", normal, "--json"})
            .json()["area"]
            .toDouble();
    };
    const double ring = std::numbers::pi * (17 * 17 - 12 * 12);
    EXPECT_NEAR(area("0,0,42", "0,1,0"), ring, 1e-3);
    EXPECT_NEAR(area("0,0,42", "0.3,1,0.4"), ring * std::sqrt(1.25), 1e-3);
    for (const char* normal : {"0,1,0", "0,-1,0"}) {
        EXPECT_NEAR(area("0,-18,0", normal), std::numbers::pi * (21 * 21 - 12 * 12), 1e-3);
    }
    const auto chord = [](double radius) { return 2 * std::sqrt(radius * radius - 7 * 7); };
    EXPECT_NEAR(area("7,0,0", "1,0,0"), 36 * chord(17) + 4 * chord(21) - 40 * chord(12), 1e-6);

    const QJsonObject walls = runProgram({"thickness", project, "--min", "5", "--json"}).json();
    EXPECT_NEAR(walls["min"].toDouble(), 4, 1e-6);
    EXPECT_NEAR(walls["thin_area"].toDouble(), 2 * std::numbers::pi * (21 * 21 - 17 * 17), 29) << "3%: it is sampled";
}

TEST_F(CommandLine, ACadPartAndItsOwnStlHaveTheSameHoles) {
    const QString sample = PARTSCOPE_SOURCE_DIR "/resources/samples/bearing-block.step";
    writeProject({{{{1,
                     sample,
                     Unit::Millimetre,
                     {},
                     {"/Bush", "/Shaft", "/Screw M8", "/Screw M8#2", "/Screw M8#3", "/Screw M8#4"}}}}},
                 project);
    ASSERT_EQ(runProgram({"convert", project, box}).status, 0);
    for (const QString& file : {project, box}) {
        QStringList table;
        for (const auto& each : runProgram({"holes", file, "--json"}).json()["holes"].toArray()) {
            const QJsonObject hole = each.toObject();
            table.append(QString("%1 x %2 %3")
                             .arg(hole["diameter"].toDouble(), 0, 'f', 4)
                             .arg(hole["depth"].toDouble(), 0, 'f', 1)
                             .arg(hole["through"].toBool() ? "through" : "blind"));
        }
        // The oil hole meets the bore of radius 17 lowest at its sides, 3 off the middle.
        QStringList drawn{QString("6.0000 x %1 through").arg(72 - 42 - std::sqrt(17 * 17 - 3 * 3), 0, 'f', 1)};
        drawn += QStringList(4, "9.0000 x 10.0 through") + QStringList(4, "16.0000 x 2.0 blind") +
                 QStringList{"34.0000 x 36.0 through"};
        EXPECT_EQ(table.join('\n').toStdString(), drawn.join('\n').toStdString());
        EXPECT_NEAR(runProgram({"fit", "cylinder", file, "--near", "17,0,42", "--json"}).json()["diameter"].toDouble(),
                    34, 1e-5);
        EXPECT_NEAR(runProgram({"fit", "circle", file, "--near", "0,-18,25", "--json"}).json()["center"][1].toDouble(),
                    -18, 1e-5);
        const QJsonObject pitch =
            runProgram({"measure", file, "--at", "-42.5,19,5", "--at", "47,23.5,5", "--json"}).json();
        EXPECT_EQ(pitch["features"][0]["kind"], "cylinder");
        EXPECT_NEAR(pitch["features"][1]["diameter"].toDouble(), 9, file == project ? 1e-9 : 1e-4);
        EXPECT_NEAR(pitch["distance"].toDouble(), 94, file == project ? 1e-9 : 1e-4);
        EXPECT_THAT(runProgram({"fit", "plane", file, "--near", "17,0,42"}).errors, HasSubstr("not of that shape"));
    }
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

TEST_F(CommandLine, ADeclaredUnitCanBeOverridden) {
    const QString declared = folder.filePath("box.3mf");
    runProgram({"convert", box, declared});
    EXPECT_EQ(runProgram({"info", declared, "--json", "--unit", "cm"}).json()["volume"], 6000);
    EXPECT_EQ(runProgram({"info", declared, "--json", "--force-unit", "cm"}).json()["volume"], 6e6);
    writeProject({{{{.id = 1, .path = declared, .forcedUnit = Unit::Centimetre}}}}, project);
    EXPECT_EQ(runProgram({"info", project, "--json"}).json()["volume"], 6e6);
}

TEST_F(CommandLine, AnExportNamesWhatItDrops) {
    Document document{{{1, box}}};
    document.dimensions.append({.id = 1, .name = "Deburr", .quantity = Quantity::Note, .anchors = {{1, "", {}}}});
    writeProject({document}, project);
    EXPECT_THAT(runProgram({"convert", project, folder.filePath("a.glb")}).errors,
                HasSubstr("Notes are not exported: 1"));
}

TEST_F(CommandLine, ANameNeedNotBeUtf8) {
    const std::filesystem::path latin = folder.path().toStdString() + "/Pr\xfc"
                                                                      "fung";
    std::filesystem::create_directory(latin);
    std::filesystem::copy(box.toStdString(), latin / "Geh\xe4use.stl");
    QProcess shell;
    shell.start("sh", {"-c", R"(cd "$1"/Pr*fung && "$0" info Geh*.stl --json)", programPath(), folder.path()});
    ASSERT_TRUE(shell.waitForFinished());
    EXPECT_EQ(QJsonDocument::fromJson(shell.readAllStandardOutput())["volume"], 6000);
    writeProject({{{{1, folder.filePath("Pr%FCfung/Geh%E4use.stl")}}}}, project);
    EXPECT_EQ(runProgram({"info", project, "--json"}).json()["volume"], 6000);
    std::filesystem::remove_all(latin);
}

} // namespace
} // namespace partscope::test
