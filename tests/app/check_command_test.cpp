#include "camera/views.h"
#include "io/project_file.h"
#include "io/read_model.h"
#include "tests/engine/trial.h"
#include "tests/support/program.h"

#include <gmock/gmock.h>

#include <QCryptographicHash>
#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QTemporaryDir>

namespace partscope::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const QString samples = PARTSCOPE_SOURCE_DIR "/resources/samples/";

class CheckCommand : public testing::Test {
protected:
    QString written(const QString& name, const QByteArray& content) {
        writeFile(folder.filePath(name), content);
        return folder.filePath(name);
    }

    QString saved(const Document& document) {
        writeProject({document}, folder.filePath("plan.partscope"));
        return folder.filePath("plan.partscope");
    }

    QString block(const QString& name, double height) { return written(name, xyzOf(boxPoints({60, 40, height}, 20))); }

    /// A block whose height is checked, as placed.
    Document blockPlan(const QString& name = "Height") {
        Trial trial(written("block.stl", stlOf(boxMesh(glm::dvec3(0), {60, 40, 20}))), block("first.xyz", 20.02));
        trial.document.plan->method = Plan::Method::AsPlaced;
        trial.add(name, Quantity::Distance, {trial.pick({30, 20, 0}), trial.pick({30, 20, 20})}, 0.05);
        return trial.document;
    }

    std::string contentIn(const QString& name) { return contentOf(folder.filePath(name)).toStdString(); }

    /// As Poppler reads it, with single spaces.
    std::string textOfPdf(const QString& name) {
        QProcess reader;
        reader.start("pdftotext", {"-layout", folder.filePath(name), "-"});
        EXPECT_TRUE(reader.waitForFinished()) << "pdftotext, of poppler-utils, is needed";
        return QString::fromUtf8(reader.readAllStandardOutput()).simplified().toStdString();
    }

    QTemporaryDir folder;
};

TEST_F(CheckCommand, TheSampleScanFailsOnItsBumpAndItsHoleInAnyPose) {
    Trial trial(samples + "housing.step", samples + "housing-scan.ply");
    const PartAnchor plate = trial.pick({30, -28, 12});
    const PartAnchor bore = trial.pick({0, 0, 25});
    const PartAnchor hole = trial.pick({42.5, -19, 5});
    const PartAnchor otherHole = trial.pick({-51.5, -19, 5});
    const PartAnchor pad = trial.pick({-14, -26, 22});
    trial.add("Plate flatness", Quantity::Flatness, {plate}, 0.05);
    trial.add("Right hole", Quantity::Diameter, {hole}, 0.02);
    trial.add("Left hole", Quantity::Diameter, {otherHole}, 0.02);
    trial.add("Right hole position", Quantity::Position, {hole}, 0.02);
    trial.add("Hole spacing", Quantity::Distance, {otherHole, hole}, 0.02);
    trial.add("Bore", Quantity::Diameter, {bore}, 0.02);
    trial.add("Bore form", Quantity::Cylindricity, {bore}, 0.05);
    trial.add("Bore height", Quantity::Distance, {pad, bore}, 0.02);
    trial.add("Bore to pad", Quantity::Parallelism, {pad, bore}, 0.02);
    trial.add("Pad profile", Quantity::Profile, {pad}, 0.05);

    Random random(6);
    const glm::dmat4 pose = poseFrom(random, 300);
    const Mesh scan = readModel(samples + "housing-scan.ply").meshes.front();
    std::vector<glm::dvec3> points;
    points.reserve(scan.positions.size());
    for (const glm::vec3& position : scan.positions) {
        points.emplace_back(pose * glm::dvec4(scan.origin + glm::dvec3(position), 1));
    }
    const Outcome outcome =
        runProgram({"check", saved(trial.document), "--json", "--actual", written("posed.xyz", xyzOf(points))});
    EXPECT_EQ(outcome.status, 1) << outcome.errors;
    const QJsonObject result = outcome.json()["results"].toArray().first().toObject();
    EXPECT_EQ(result["good_fit"], true);
    ASSERT_EQ(result["checks"].toArray().size(), 11);
    QMap<QString, double> failed;
    for (const QJsonValue check : result["checks"].toArray()) {
        if (check["pass"] != true) {
            failed[check["name"].toString()] = check["actual"].toDouble();
        }
    }
    EXPECT_EQ(failed.keys().join(", ").toStdString(), "Plate flatness, Right hole, Whole surface");
    // The noise is 0.004 mm. Extremes include up to four times that on either side.
    EXPECT_NEAR(failed["Whole surface"], 0.3, 0.012);
    EXPECT_NEAR(failed["Plate flatness"], 0.3, 0.03);
    EXPECT_NEAR(failed["Right hole"], 9.05, 0.001);
}

TEST_F(CheckCommand, CadAsTheActualIsMeasuredOnItsExactFacesEdgesAndCuts) {
    Trial trial(samples + "housing.step", samples + "housing.step");
    trial.document.plan->method = Plan::Method::AsPlaced;
    trial.document.entry(2).placements[{}] = {.translation = {0.03, 0, 0.04}};
    const PartAnchor hole = trial.pick({42.5, -19, 5});

    const Aim onCut{0, {0, 5, 25}, 0.1, Plane{{0, 5, 0}, {0, 1, 0}}};
    trial.add("hole", Quantity::Diameter, {hole});
    trial.add("depth", Quantity::Length, {hole});
    trial.add("rim", Quantity::Z, {trial.pick({42.5, -19, 10})});
    trial.add("corner", Quantity::X, {trial.pick({2, -20, 22})});
    trial.add("cut bore", Quantity::Position,
              {trial.design->measurer->candidateAt(trial.design->parts.front(), onCut).value().anchor});
    const QJsonValue json = runProgram({"check", saved(trial.document), "--json"}).json();
    for (int number = 0; const double expected : {9.0, 10.0, 10.04, 2.03, 0.1}) {
        const QJsonValue check = json["results"][0]["checks"][++number];
        EXPECT_NEAR(check["actual"].toDouble(), expected, 1e-4) << check["problem"].toString().toStdString();
    }
}

TEST_F(CheckCommand, AWrittenPlanNeedsNoScanOfItsOwnAndJudgesOnlyItsChecks) {
    written("block.stl", stlOf(boxMesh(glm::dvec3(0), {60, 40, 20})));
    const QString plan =
        written("plan.partscope", R"({"format": "partscope", "version": 3, "models": [{"id": 1, "path": "block.stl"}],
        "plan": {"nominal": 1, "features": {"height": {"between": [[30, 20, 0], [30, 20, 20]]}},
                 "checks": [{"name": "Height", "type": "size", "feature": "height", "nominal": 20, "lower": 0, "upper": 0.6}]}})");
    EXPECT_THAT(runProgram({"check", plan}).errors, HasSubstr("--actual"));
    const Outcome outcome = runProgram({"check", plan, "--json", "--actual", block("tall.xyz", 20.3)});
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    const QJsonArray checks = outcome.json()["results"].toArray().first()["checks"].toArray();
    ASSERT_EQ(checks.size(), 1);
    for (const char* key : {"actual", "min", "max", "envelope"}) {
        EXPECT_NEAR(checks.first()[key].toDouble(), 20.3, 1e-3) << key;
    }
    EXPECT_EQ(checks.first()["coverage"], 1);
    EXPECT_EQ(checks.first()["members"].toArray().size(), 1);
}

TEST_F(CheckCommand, AnUnreadableFileDoesNotStopTheRest) {
    const QString plan = saved(blockPlan());
    const QString good = block("good.xyz", 20.04);
    const QString tall = block("tall.xyz", 20.08);
    QFile::remove(folder.filePath("first.xyz"));
    EXPECT_EQ(runProgram({"check", plan, "--actual", good}).status, 0);
    const Outcome rows = runProgram({"check", plan, "--actual", good, tall});
    EXPECT_EQ(rows.status, 1);
    EXPECT_THAT(rows.output, HasSubstr("tall.xyz  Fail  Height: 20.080"));
    EXPECT_THAT(rows.errors, HasSubstr("[2/2]"));

    const Outcome outcome = runProgram({"check", plan, "--json", "--report", folder.filePath("all.csv"), "--actual",
                                        good, written("bad.ply", "no model"), tall});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, HasSubstr("bad.ply: "));
    const QJsonValue json = outcome.json();
    EXPECT_EQ(json["results"][0]["pass"], true);
    EXPECT_EQ(json["results"][1]["pass"], false);
    EXPECT_NEAR(json["results"][2]["checks"][1]["actual"].toDouble(), 20.08, 1e-5);
    EXPECT_NEAR(json["statistics"][1]["mean"].toDouble(), 20.06, 1e-5);
    EXPECT_EQ(std::ranges::count(contentIn("all.csv"), '\n'), 4);
    EXPECT_EQ(json["results"][1]["verdict"], "error");
    EXPECT_THAT(contentIn("all.csv"), HasSubstr("bad.ply,Error,"));
}

TEST_F(CheckCommand, CompareExitsWithZeroOnlyForATruePass) {
    const QString box = written("box.stl", stlOf(boxMesh(glm::dvec3(0), {60, 40, 20})));
    const auto expectVerdict = [&](PointSpan points, const QStringList& options, const char* verdict, int status) {
        const Outcome outcome = runProgram(
            QStringList{"compare", box, written("scan.xyz", xyzOf(points)), "--tolerance", "0.1", "--json"} + options);
        EXPECT_EQ(outcome.json()["verdict"].toString().toStdString(), verdict);
        EXPECT_EQ(outcome.status, status);
    };
    std::vector<glm::dvec3> points = boxPoints({60, 40, 20}, 30);
    expectVerdict(points, {"--align", "best"}, "pass", 0);
    expectVerdict(boxPoints({0.06, 0.04, 0.02}, 20), {"--align", "best"}, "not_measured", 1);
    for (glm::dvec3& point : points) {
        point.z += glm::distance(point, {30, 20, 20}) < 8 ? 0.3 : 0;
    }
    expectVerdict(points, {"--limit", "0.1"}, "not_measured", 1);
}

TEST_F(CheckCommand, SaysWhyItCannotStart) {
    Document document = blockPlan();
    const auto errorOf = [](const QStringList& arguments) {
        const Outcome outcome = runProgram(arguments);
        EXPECT_EQ(outcome.status, 2);
        return outcome.errors;
    };
    const QString scan = written("scan.ply", "precious");
    EXPECT_THAT(errorOf({"check", saved(document), "--report", folder.filePath("a.txt")}), HasSubstr(".html"));
    EXPECT_THAT(errorOf({"check", saved(document), "--actual", scan, "--report", scan}), HasSubstr("would replace"));
    EXPECT_THAT(errorOf({"compare", folder.filePath("block.stl"), scan, "--report", scan}), HasSubstr("would replace"));
    document.plan.reset();
    EXPECT_THAT(errorOf({"check", saved(document)}), HasSubstr("no plan"));
}

TEST_F(CheckCommand, AReportStandsAloneAndKeepsNamesAsText) {
    const QString name = "=<img src=x onerror=\"a()\">%1";
    Document document = blockPlan(name);
    document.dimensions.append(
        {9, name.toStdString(), Quantity::Note, {{1, {}, {.takes = Anchor::Takes::Spot, .point = {5, 5, 20}}}}});
    document.viewpoints = {
        {.name = name, .camera = fitted({}, {4, 3}, Box{{0, 0, 0}, {60, 40, 20}}), .sections = {{{0, 0, 10}}}}};
    const QString plan = saved(document);
    for (const char* report : {"a.html", "a.csv"}) {
        EXPECT_EQ(runProgram({"check", plan, "--report", folder.filePath(report)}).status, 0);
    }
    const std::string html = contentIn("a.html");
    const QByteArray checksum =
        QCryptographicHash::hash(contentOf(folder.filePath("first.xyz")), QCryptographicHash::Sha256);
    EXPECT_THAT(html, HasSubstr(checksum.toHex().toStdString()));
    EXPECT_THAT(html, HasSubstr(">20.020<"));
    EXPECT_THAT(html, HasSubstr("<figcaption>=&lt;img src=x onerror=&quot;a()&quot;&gt;%1<"));
    EXPECT_THAT(html, Not(HasSubstr("<img src=x")));
    EXPECT_EQ(QString::fromStdString(html).count("src=\""), 3);
    EXPECT_EQ(QString::fromStdString(html).count("src=\"data:image/png"), 3);
    EXPECT_THAT(contentIn("a.csv"), HasSubstr("\n\"'=<img"));

    const QString scan = folder.filePath("first.xyz");
    EXPECT_EQ(runProgram({"check", plan, "--report", folder.filePath("all.pdf"), "--actual", scan, scan}).status, 0);
    EXPECT_THAT(textOfPdf("all.pdf"),
                AllOf(HasSubstr("2 of 2 parts pass."), HasSubstr(name.toStdString()), HasSubstr(" 20.020 ")));
}

TEST_F(CheckCommand, APdfSaysTheVerdictEachCheckAndWhichFileWasMeasured) {
    const QString tall = block("tall.xyz", 20.08);
    EXPECT_EQ(runProgram({"check", saved(blockPlan()), "--actual", tall, "--report", folder.filePath("a.pdf")}).status,
              1);
    const QByteArray checksum = QCryptographicHash::hash(contentOf(tall), QCryptographicHash::Sha256).toHex();
    EXPECT_THAT(textOfPdf("a.pdf"),
                AllOf(HasSubstr("tall.xyz against block.stl"),
                      HasSubstr("Checks passed: 1. Failed: 1. Not measured: 0."),
                      testing::ContainsRegex("Height Distance 20 ±0.050 20.080 .* ?Fail .*\\+0.080 160%"),
                      HasSubstr(checksum.toStdString())));
}

TEST_F(CheckCommand, AProjectThatContradictsItselfIsAnErrorThatNamesTheKey) {
    const QString plan = saved(blockPlan());
    const QByteArray good = contentOf(plan);
    for (const auto& [from, to, named] :
         {std::tuple("\"actual\": 2", "\"actual\": 7", "plan.actual"), {"\"upper\"", "\"Upper\"", "Upper"}}) {
        writeFile(plan, QByteArray(good).replace(from, to));
        const Outcome outcome = runProgram({"check", plan});
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.errors, HasSubstr(named));
    }
}

TEST_F(CheckCommand, AReportThatCannotBeWrittenIsNoticedBeforeTheFirstPart) {
    const QString scan = block("good.xyz", 20);
    const Outcome outcome =
        runProgram({"check", saved(blockPlan()), "--report", "/proc/all.csv", "--actual", scan, scan});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.output, "");
    EXPECT_THAT(outcome.errors, AllOf(HasSubstr("/proc/all.csv"), Not(HasSubstr("[1/2]"))));
}

TEST_F(CheckCommand, AFailureIsShownWhereItIsAndAScanOfLittleSaysSo) {
    const QString plan = saved(blockPlan());
    std::vector<glm::dvec3> points = boxPoints({60, 40, 20}, 20);
    points.emplace_back(25, 41, 10);
    const Outcome failed = runProgram(
        {"check", plan, "--report", folder.filePath("a.html"), "--actual", written("bump.xyz", xyzOf(points))});
    EXPECT_THAT(failed.output, HasSubstr("+1.000 at 25, 41, 10"));
    EXPECT_THAT(failed.errors, Not(HasSubstr("of the nominal's surface")));
    EXPECT_THAT(contentIn("a.html"), HasSubstr("<figcaption>Towards the worst place<"));

    std::erase_if(points, [](const glm::dvec3& point) { return point.z < 20; });
    EXPECT_THAT(runProgram({"check", plan, "--actual", written("top.xyz", xyzOf(points))}).errors,
                HasSubstr("of the nominal's surface is measured"));
}

TEST_F(CheckCommand, WithoutVulkanAReportSaysThatItsColourMapsAreMissing) {
    const QString none = folder.filePath("none.json");
    const Outcome outcome = runProgram({"check", saved(blockPlan()), "--report", folder.filePath("a.html")},
                                       {{"VK_ICD_FILENAMES", none}, {"VK_DRIVER_FILES", none}});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.errors, HasSubstr("Vulkan"));
    EXPECT_THAT(contentIn("a.html"), HasSubstr("no pictures of the part"));
}

TEST_F(CheckCommand, CompareWritesEachPointsDistanceToPly) {
    const QString box = written("box.stl", stlOf(boxMesh(glm::dvec3(0), glm::dvec3(10))));
    const QString points = written("scan.xyz", "5 5 10.5\n5 5 9.75\n-3 -4 5\n");
    EXPECT_EQ(runProgram({"compare", box, points, "--limit", "1", "--report", folder.filePath("a.ply")}).status, 0);
    EXPECT_EQ(readModel(folder.filePath("a.ply")).meshes.front().positions.size(), 3);
    const std::string ply = contentIn("a.ply");
    const auto distanceOf = [&](std::size_t point) {
        float distance = 0;
        std::memcpy(&distance, ply.data() + ply.find("end_header\n") + 11 + 23 * point + 15, sizeof distance);
        return distance;
    };
    EXPECT_EQ(distanceOf(0), 0.5);
    EXPECT_EQ(distanceOf(1), -0.25);
    EXPECT_TRUE(std::isnan(distanceOf(2)));
}

TEST_F(CheckCommand, RenderDrawsEveryViewpointUnderASafeNameOfItsOwn) {
    Document document = blockPlan();
    const QStringList render{"render",      saved(document), "-o",   folder.filePath("part.png"),
                             "--all-views", "--size",        "40x30"};
    EXPECT_THAT(runProgram(render).errors, HasSubstr("no saved viewpoints"));
    for (const char* name : {"../Top view", "top:view", "侧面", "?"}) {
        document.viewpoints.append({.name = name, .camera = fitted({}, {4, 3}, Box{{0, 0, 0}, {60, 40, 20}})});
    }
    document.viewpoints.back().hidden = {{1, {QString()}}, {2, {QString()}}};
    saved(document);
    EXPECT_EQ(runProgram(render).status, 0);
    EXPECT_EQ(QDir(folder.path()).entryList({"*.png"}, QDir::Files, QDir::Name).join(' ').toStdString(),
              "part-4.png part-Top-view.png part-top-view-2.png part-侧面.png");
    EXPECT_NE(QImage(folder.filePath("part-Top-view.png")).pixelColor(20, 15), Qt::white);
    EXPECT_EQ(QImage(folder.filePath("part-4.png")).pixelColor(20, 15), Qt::white);
}

} // namespace
} // namespace partscope::test
