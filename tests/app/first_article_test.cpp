#include "io/project_file.h"
#include "tests/engine/trial.h"
#include "tests/support/program.h"

#include <gmock/gmock.h>

#include <QImage>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace partscope::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The scan has a bump of 0.3 on its plate, and a screw hole of 9.05.
class FirstArticle : public testing::Test {
protected:
    QString path(const QString& name) { return folder.filePath(name); }

    static std::string outputOf(const QString& program, const QStringList& arguments) {
        QProcess process;
        process.start(program, arguments);
        EXPECT_TRUE(process.waitForFinished(-1)) << program.toStdString() << " is needed";
        return process.readAllStandardOutput().toStdString();
    }

    static QMap<QString, QJsonObject> checksIn(const Outcome& outcome) {
        QMap<QString, QJsonObject> checks;
        for (const auto check : outcome.json()["results"][0]["checks"].toArray()) {
            checks[check.toObject()["name"].toString()] = check.toObject();
        }
        return checks;
    }

    QTemporaryDir folder;
    QString design = PARTSCOPE_SOURCE_DIR "/resources/samples/housing.step";
    QString scan = PARTSCOPE_SOURCE_DIR "/resources/samples/housing-scan.ply";
};

TEST_F(FirstArticle, AnAnnotatedFileIsItsOwnPlan) {
    QImage logo(40, 20, QImage::Format_RGB32);
    logo.fill(Qt::red);
    logo.save(path("logo.png"));
    const Outcome outcome =
        runProgram({"check", design, "--actual", scan, "--json", "--report", path("a.pdf"), "--set", "order=PO 7=8",
                    "--set", "serial=S-{file}", "--set", "logo=" + path("logo.png")});
    EXPECT_EQ(outcome.status, 1) << outcome.errors;
    const auto checks = checksIn(outcome);
    ASSERT_EQ(checks.size(), 7);
    for (const auto& [name, check] : checks.asKeyValueRange()) {
        EXPECT_EQ(check["verdict"], name == "Plate flatness" || name == "Screw holes" ? "fail" : "pass")
            << name.toStdString();
    }
    EXPECT_NEAR(checks["Plate flatness"]["actual"].toDouble(), 0.3, 0.03);
    EXPECT_EQ(checks["Face flatness"]["pmi"], runProgram({"pmi", design, "--json"}).json()["tolerances"][0]["id"]);
    const std::string text = outputOf("pdftotext", {path("a.pdf"), "-"});
    for (const char* words :
         {"PS-1042", "PO 7=8", "S-housing-scan", "Balloons", "Datums", "Signature", "Stray limit"}) {
        EXPECT_THAT(text, HasSubstr(words));
    }
    EXPECT_THAT(runProgram({"check", design, "--actual", scan, "--set", "colour=red"}).errors, HasSubstr("inspector"));
}

TEST_F(FirstArticle, EditsAndWaiversOutlastARevisionUnlessItChangesThatDemand) {
    QByteArray step = contentOf(design);
    writeFile(path("part.step"), step);
    ASSERT_EQ(runProgram({"plan", path("part.step"), "-o", path("plan.partscope")}).status, 0);
    Project project = readProject(path("plan.partscope"));
    for (Check& check : project.document.plan.value().checks) {
        check.waiver = check.name == "Plate flatness" ? "Concession 12" : "";
        check.upper = check.name == "Screw holes" ? 0.08 : check.upper;
    }
    writeProject(project, path("plan.partscope"));
    EXPECT_EQ(runProgram({"plan", path("part.step"), "-o", path("plan.partscope")}).status, 2);

    // Another export numbers its entities anew.
    writeFile(path("part.step"), step.replace("#", "#9"));
    const QStringList check{"check", path("plan.partscope"), "--actual", scan, "--json", "--report", path("a.html")};
    EXPECT_EQ(runProgram(check).status, 0);
    EXPECT_THAT(contentOf(path("a.html")).toStdString(), HasSubstr("Waived: Concession 12"));
    EXPECT_THAT(contentOf(path("a.html")).toStdString(), HasSubstr("changed from the model"));

    writeFile(path("part.step"), step.replace("LENGTH_MEASURE(0.100)", "LENGTH_MEASURE(0.150)"));
    const Outcome outcome = runProgram(check.mid(0, 5));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.output, HasSubstr("revision_ends_waiver"));
    EXPECT_EQ(checksIn(outcome)["Plate flatness"]["upper"], 0.15);
    EXPECT_EQ(checksIn(outcome)["Screw holes"]["upper"], 0.08);
}

TEST_F(FirstArticle, AToleranceThatCannotBeJudgedKeepsAGoodPartFromPassing) {
    EXPECT_EQ(runProgram({"check", design, "--actual", design}).status, 0);
    writeFile(path("part.step"), contentOf(design).replace(".MAXIMUM_MATERIAL_REQUIREMENT.", ".ANY_CROSS_SECTION."));
    const Outcome outcome = runProgram({"check", path("part.step"), "--actual", design, "--json"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(checksIn(outcome)["Hole pattern"]["verdict"], "not_measured");
    EXPECT_THAT(checksIn(outcome)["Hole pattern"]["problem"].toString().toStdString(), HasSubstr("modifier"));
}

TEST_F(FirstArticle, AToleranceOfAnUnknownKindIsNotSkipped) {
    writeFile(path("part.step"), contentOf(design).replace("=FLATNESS_TOLERANCE", "=FANCY_TOLERANCE"));
    EXPECT_EQ(
        checksIn(runProgram({"check", path("part.step"), "--actual", design, "--json"}))["Plate flatness"]["verdict"],
        "not_measured");
}

TEST_F(FirstArticle, WithoutAnnotationsChecksAreSuggested) {
    writeFile(path("block.stl"), stlOf(boxMesh(glm::dvec3(0), {130, 40, 20})));
    writeFile(path("scan.xyz"), xyzOf(boxPoints({130.4, 40, 20.25}, 60)));
    EXPECT_THAT(runProgram({"check", path("block.stl"), "--actual", path("scan.xyz")}).errors,
                HasSubstr("plan --general"));
    ASSERT_EQ(runProgram({"plan", path("block.stl"), "--general", "M", "-o", path("plan.partscope")}).status, 0);
    // ISO 2768-m has ±0.2 up to 30, ±0.3 up to 120, and ±0.5 up to 400.
    std::map<double, std::pair<double, QString>> sizes;
    for (const QJsonObject& check :
         checksIn(runProgram({"check", path("plan.partscope"), "--actual", path("scan.xyz"), "--json"}))) {
        sizes[std::round(check["nominal"].toDouble())] = {check["upper"].toDouble(), check["verdict"].toString()};
    }
    EXPECT_EQ(sizes, (decltype(sizes){{20, {0.2, "fail"}}, {40, {0.3, "pass"}}, {130, {0.5, "pass"}}}));

    ASSERT_EQ(runProgram({"plan", QFileInfo(design).path() + "/bearing-block.step", "--general", "c", "-o",
                          path("b.partscope")})
                  .status,
              0);
    const Plan plan = readProject(path("b.partscope")).document.plan.value();
    EXPECT_EQ(plan.datums.size(), 3U);
    EXPECT_GE(std::ranges::count(plan.checks, Quantity::Position, &Check::quantity), 2);
}

TEST_F(FirstArticle, ALotThatGnuParallelSpreadGetsTheSameReportAsOneRun) {
    const QStringList files{path("s1.ply"), path("s2.step"), path("gone.ply")};
    QFile::copy(scan, files[0]);
    QFile::copy(design, files[1]);
    outputOf("parallel", QStringList{"-j2", "-q", "--results", "{.}.json.out", programPath(), "check", design, "--json",
                                     "--actual", "{}", ":::"} +
                             files);
    const QStringList results{path("s1.json.out"), path("s2.json.out"), path("gone.json.out")};
    const Outcome merged = runProgram(QStringList{"report", "--json", "-o", path("merged.dfq")} + results);
    const Outcome whole =
        runProgram(QStringList{"check", design, "--json", "--report", path("whole.dfq"), "--actual"} + files);
    EXPECT_EQ(merged.status, 2);
    EXPECT_EQ(merged.json()["statistics"].toArray().size(), 7) << merged.errors;
    EXPECT_EQ(merged.json()["statistics"], whole.json()["statistics"]);
    const std::string dfq = contentOf(path("merged.dfq")).toStdString();
    EXPECT_EQ(dfq, contentOf(path("whole.dfq")).toStdString());
    // Five checks of one feature, and two of four holes.
    EXPECT_THAT(dfq, HasSubstr("K0100 13\r\nK1001/1 PS-1042\r\n"));
    EXPECT_THAT(dfq, HasSubstr("K2110/10 8.970000\r\nK2120/10 1\r\nK2111/10 9.030000"));
    EXPECT_THAT(dfq, HasSubstr("K0002/13 255"));

    writeFile(path("all.json"), contentOf(results[0]) + contentOf(results[1]));
    const QString hostile = "=1+1 <b>&\x01";
    for (const char* name : {"lot.html", "lot.xlsx", "lot.qif"}) {
        EXPECT_EQ(runProgram({"report", path("all.json"), "-o", path(name), "--set", "name=" + hostile}).status, 1)
            << name;
    }
    const std::string page = contentOf(path("lot.html")).toStdString();
    EXPECT_THAT(page, testing::AllOf(HasSubstr("Values by serial"), HasSubstr("<figcaption>s1 at 2"),
                                     Not(HasSubstr("<figcaption>s2")), Not(HasSubstr("<b>"))));
    EXPECT_THAT(outputOf("unzip", {"-p", path("lot.xlsx"), "xl/sharedStrings.xml"}),
                testing::AllOf(HasSubstr("=1+1 &lt;b&gt;&amp;"), HasSubstr("4× Position Ø0.2(M) | A | B | C")));
    EXPECT_THAT(outputOf("unzip", {"-p", path("lot.xlsx"), "xl/worksheets/sheet2.xml"}),
                testing::AllOf(HasSubstr("<v>"), Not(HasSubstr("<f>"))));
    QXmlStreamReader qif(contentOf(path("lot.qif")));
    QStringList statuses;
    while (!qif.atEnd()) {
        if (qif.readNext() == QXmlStreamReader::StartElement && qif.name() == u"CharacteristicStatusEnum") {
            statuses << qif.readElementText();
        }
    }
    EXPECT_FALSE(qif.hasError());
    EXPECT_EQ(statuses.count("FAIL"), 2);
    EXPECT_EQ(statuses.count("PASS"), 12);

    writeFile(path("other.json"), contentOf(results[1]).replace("\"tolerance\": 0.08", "\"tolerance\": 0.8"));
    EXPECT_THAT(runProgram({"report", results[0], path("other.json"), "-o", path("x.csv")}).errors,
                HasSubstr("another plan"));
    writeFile(path("other.json"), contentOf(results[1]).left(900));
    EXPECT_THAT(runProgram({"report", results[0], path("other.json"), "-o", path("x.csv")}).errors,
                HasSubstr("not the whole output"));
}

TEST_F(FirstArticle, RenderDrawsTheCalloutsOfASavedView) {
    const auto darkPixelsWith = [&](const QStringList& more) {
        EXPECT_EQ(runProgram(
                      QStringList{"render", design, "--view", "Front", "--size", "640x480", "-o", path("a.png")} + more)
                      .status,
                  0);
        const QImage strip = QImage(path("a.png")).copy(0, 0, 640, 120).convertToFormat(QImage::Format_Grayscale8);
        return std::count_if(strip.constBits(), strip.constBits() + strip.sizeInBytes(),
                             [](uchar grey) { return grey < 128; });
    };
    EXPECT_GT(darkPixelsWith({}), darkPixelsWith({"--no-annotations"}) + 100);
}

} // namespace
} // namespace partscope::test
