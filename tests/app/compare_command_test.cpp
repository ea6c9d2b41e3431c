#include "geometry/placement.h"
#include "io/project_file.h"
#include "tests/engine/trial.h"
#include "tests/support/program.h"
#include "tests/support/shapes.h"

#include <gmock/gmock.h>

#include <QJsonArray>
#include <QTemporaryDir>

namespace partscope::test {
namespace {

using testing::HasSubstr;

class CompareCommand : public testing::Test {
protected:
    QString written(const QString& name, const QByteArray& content) {
        writeFile(folder.filePath(name), content);
        return folder.filePath(name);
    }

    QTemporaryDir folder;
    QString box = written("box.stl", stlOf(boxMesh(glm::dvec3(0), glm::dvec3(10))));
    QString points = written("scan.xyz", "5 5 10.5\n5 5 9.75\n-3 -4 5\n5 10.25 5\n");
};

TEST_F(CompareCommand, GivesTheFiguresOfTheContract) {
    const Outcome outcome = runProgram({"compare", box, points, "--tolerance", "0.5", "--json"});
    EXPECT_EQ(outcome.status, 1);
    const QJsonObject json = outcome.json();
    EXPECT_EQ(json["count"], 4);
    EXPECT_DOUBLE_EQ(json["mean"].toDouble(), 1.375);
    EXPECT_DOUBLE_EQ(json["rms"].toDouble(), std::sqrt(25.375 / 4));
    EXPECT_DOUBLE_EQ(json["sd"].toDouble(), std::sqrt(25.375 / 4 - 1.375 * 1.375));
    EXPECT_EQ(json["min"], -0.25);
    EXPECT_EQ(json["max"], 5);
    EXPECT_EQ(json["within"], 0.75);
    EXPECT_EQ(json["transform"], QJsonArray({QJsonArray{1, 0, 0, 0}, QJsonArray{0, 1, 0, 0}, QJsonArray{0, 0, 1, 0},
                                             QJsonArray{0, 0, 0, 1}}));
}

TEST_F(CompareCommand, PassesWithoutAToleranceAndCountsWhatTheLimitLeavesOut) {
    const Outcome plain = runProgram({"compare", box, points, "--json"});
    EXPECT_EQ(plain.status, 0);
    EXPECT_TRUE(plain.json()["within"].isNull());
    const Outcome limited =
        runProgram({"compare", box, points, "--tolerance", "0.5", "--limit", "1", "--coverage", "0", "--json"});
    EXPECT_EQ(limited.status, 0);
    EXPECT_EQ(limited.json()["count"], 3);
    EXPECT_EQ(limited.json()["left_out"], 1);
}

TEST_F(CompareCommand, TheTransformMovesTheActualOntoTheNominal) {
    const Mesh wedge{.positions = {{0, 0, 0}, {50, 0, 0}, {10, 30, 0}, {5, 8, 20}},
                     .triangles = {{0, 2, 1}, {0, 1, 3}, {1, 2, 3}, {2, 0, 3}}};
    const glm::dmat4 pose = matrixOf({{70, -20, 5}, {130, 40, -75}}, glm::dvec3(0));
    Mesh posed = wedge;
    for (glm::vec3& position : posed.positions) {
        position = pose * glm::dvec4(position, 1);
    }
    const Outcome outcome = runProgram({"compare", written("a.stl", stlOf(wedge)), written("b.stl", stlOf(posed)),
                                        "--align", "best", "--tolerance", "0.001", "--json"});
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    const QJsonObject json = outcome.json();
    EXPECT_EQ(json["good_fit"], true);
    for (int i = 0; i < 16; ++i) {
        EXPECT_NEAR(json["transform"][i / 4][i % 4].toDouble(), glm::inverse(pose)[i % 4][i / 4], 1e-4);
    }
}

TEST_F(CompareCommand, TheSagOfFacetsIsADeviationLikeAnyOther) {
    const QString design = PARTSCOPE_SOURCE_DIR "/resources/samples/housing.step";
    const QString mesh = folder.filePath("housing.stl");
    ASSERT_EQ(runProgram({"convert", design, mesh}).status, 0);
    EXPECT_EQ(runProgram({"compare", design, mesh, "--tolerance", "0.001"}).status, 1);
    // Facets stay within a thousandth of the part's size.
    EXPECT_EQ(runProgram({"compare", design, mesh, "--tolerance", "0.15"}).status, 0);
}

TEST_F(CompareCommand, APoorFitHasNoStatistics) {
    const QJsonObject json =
        runProgram({"compare", box, written("ring.stl", stlOf(torusMesh(6, 2, 40))), "--align", "best", "--json"})
            .json();
    EXPECT_EQ(json["poor_fit"], true);
    for (const char* key : {"mean", "sd", "rms", "min", "max", "largest", "not_measured"}) {
        EXPECT_TRUE(json[key].isNull()) << key;
    }
}

TEST_F(CompareCommand, AScanOfOneFaceIsWarnedOfByCodeAndShare) {
    std::vector<glm::dvec3> top;
    addGrid(top, 100, [](double u, double v) { return glm::dvec3(10 * u, 10 * v, 10); });
    const QJsonValue json =
        runProgram({"compare", box, written("top.xyz", xyzOf(top)), "--json"}, {{"LANGUAGE", "zh_CN"}}).json();
    EXPECT_EQ(json["diagnostics"][0]["code"], "little_measured");
    EXPECT_NEAR(json["diagnostics"][0]["arguments"][0].toDouble(), 100.0 / 6, 1.5);
    EXPECT_EQ(json["diagnostics"][0]["text"], json["warnings"][0]);
}

TEST_F(CompareCommand, AProjectStandsForItsVisibleModels) {
    const QString other = written("other.stl", stlOf(boxMesh({-3, -5, 0}, {-2, -4, 10})));
    const QString hidden = written("hidden.stl", stlOf(boxMesh({4, 4, 10.5}, {6, 6, 11})));
    writeProject({{{{1, hidden, Unit::Millimetre, {}, {""}}, {2, box}, {3, other}}}}, folder.filePath("a.partscope"));
    const QJsonObject json = runProgram({"compare", folder.filePath("a.partscope"), points, "--json"}).json();
    EXPECT_EQ(json["max"], 0.5);
    EXPECT_EQ(json["mean"], 0.125);
}

TEST_F(CompareCommand, SaysWhatIsDoubtfulOrImpossible) {
    const QString large = written("large.stl", stlOf(boxMesh(glm::dvec3(0), glm::dvec3(254))));
    EXPECT_THAT(runProgram({"compare", large, box}).errors, HasSubstr("inches"));
    const Outcome cloudAsNominal = runProgram({"compare", points, box});
    EXPECT_EQ(cloudAsNominal.status, 2);
    EXPECT_THAT(cloudAsNominal.errors, HasSubstr("scan.xyz"));
    EXPECT_EQ(runProgram({"compare", box, points, "--align", "best"}).status, 2);
    EXPECT_EQ(runProgram({"compare", box, points, "--limit", "0.01"}).status, 2);
}

TEST_F(CompareCommand, ACoarseActualIsJudgedByItsSurfaceNotItsCorners) {
    // Half of the cube, cut along a diagonal: every corner lies on the nominal.
    const Mesh half{
        .positions = {{0, 0, 0}, {10, 0, 0}, {0, 10, 0}, {0, 0, 10}, {10, 0, 10}, {0, 10, 10}},
        .triangles = {{0, 2, 1}, {3, 4, 5}, {0, 1, 4}, {0, 4, 3}, {0, 3, 5}, {0, 5, 2}, {1, 2, 5}, {1, 5, 4}}};
    const QJsonObject json =
        runProgram({"compare", box, written("half.stl", stlOf(half)), "--tolerance", "0.01", "--json"}).json();
    EXPECT_LT(json["within"].toDouble(1), 300 / (300 + 100 * std::sqrt(2)) + 0.01);
    EXPECT_LT(json["min"].toDouble(), -4.9);
}

} // namespace
} // namespace partscope::test
