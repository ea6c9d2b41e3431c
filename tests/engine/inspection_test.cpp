#include "engine/point_pairs.h"
#include "io/open_scene.h"
#include "io/read_model.h"
#include "scene/edits.h"
#include "scene/motion.h"
#include "tests/engine/trial.h"

#include <QCryptographicHash>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace partscope::test {
namespace {

class Stages : public testing::Test {
protected:
    Stages() {
        trial.document.plan->method = Plan::Method::BestFit;
        setSurfaceTolerance(*trial.document.plan, 0.15);
        std::vector<glm::dvec3> points = boxPoints({60, 40, 20.1}, 20);
        std::ranges::for_each(points, [](glm::dvec3& point) { point.x += 0.8; });
        trial.checkedOn(points);
        first = trial.inspected();
    }

    std::shared_ptr<const Inspection> again() { return inspect(trial.scene(), {.earlier = first}); }

    Trial trial{boxMesh(glm::dvec3(0), {60, 40, 20})};
    std::shared_ptr<const Inspection> first;
};

TEST_F(Stages, AToleranceIsJudgedOnTheSameMeasurementFromEitherPose) {
    EXPECT_EQ(first->findings.verdict, Verdict::Pass);
    for (const Document& document : {trial.document, first->scene->document()}) {
        trial.document = document;
        setSurfaceTolerance(*trial.document.plan, 0.04);
        const auto second = again();
        EXPECT_EQ(second->measurement, first->measurement);
        EXPECT_EQ(second->findings.verdict, Verdict::Fail);
        EXPECT_NEAR(second->scene->placementOf({2, 0}).translation.x, -0.8, 1e-3);
    }
}

TEST_F(Stages, WhatAChangeBearsOnIsWorkedOutAnew) {
    trial.document.plan->crop = Box{{-9, -9, -9}, {30, 49, 29}};
    EXPECT_EQ(again()->design, first->design);
    EXPECT_EQ(again()->findings.cropped, first->findings.points / 2);

    trial.document.plan = {.nominal = 1, .actual = 2, .method = Plan::Method::AsPlaced};
    EXPECT_NEAR(again()->findings.statistics->max, 0.8, 1e-5);

    trial.document = withMotion(*trial.scene(), {{1, 0}}, glm::translate(glm::dmat4(1), {0.8, 0, 0}));
    EXPECT_NEAR(again()->findings.statistics->max, 0.1, 1e-5);
}

TEST_F(Stages, AToleranceOnAModelThatIsGoneKeepsThePartFromPassing) {
    for (const Quantity quantity : {Quantity::Diameter, Quantity::Deviation}) {
        trial.document.dimensions = {
            {.id = 1, .quantity = quantity, .anchors = {{.model = 7}}, .nominal = 0, .upper = 0.1}};
        trial.document = withDimensionsAsChecks(trial.document);
        EXPECT_EQ(again()->findings.verdict, Verdict::NotMeasured);
    }
}

TEST_F(Stages, PairsThatDoNotMatchPlaceNothing) {
    const std::vector<glm::dvec3> onNominal{{0, 0, 0}, {60, 0, 0}, {0, 40, 0}};
    EXPECT_NO_THROW(placedByPairs(*trial.scene(), onNominal, onNominal));
    EXPECT_THROW(placedByPairs(*trial.scene(), onNominal, std::vector<glm::dvec3>{{0, 0, 0}, {30, 0, 0}, {0, 40, 0}}),
                 Refusal);
}

TEST(Checksums, AreOfTheFileThatWasMeasuredOrOfNone) {
    const QTemporaryDir folder;
    const QString scan = documentPath(folder.filePath("scan.xyz"));
    const QByteArray whole = xyzOf(boxPoints({60, 40, 20}, 10));
    writeFile(scan, whole);
    Trial trial(boxMesh(glm::dvec3(0), {60, 40, 20}));
    trial.document.entry(2).path = scan;
    trial.library[scan] = prepareModel(readModel(scan), Purpose::Measuring);
    const auto first = trial.inspected();

    writeFile(scan, whole.left(100));
    EXPECT_EQ(inspect(trial.scene(), {.earlier = first})->checksums[2],
              QCryptographicHash::hash(whole, QCryptographicHash::Sha256).toHex());
    EXPECT_EQ(trial.inspected()->checksums[2], "");
}

} // namespace
} // namespace partscope::test
