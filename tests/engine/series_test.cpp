#include "io/open_scene.h"
#include "io/read_model.h"
#include "scene/motion.h"
#include "tests/engine/trial.h"

#include <gmock/gmock.h>

#include <QTemporaryDir>

namespace partscope::test {
namespace {

using testing::DoubleNear;
using testing::Optional;

TEST(Trends, GiveTheTextbookFiguresAndSkipPartsThatHaveNone) {
    std::vector<PartResult> results{{.error = Diagnostic("unreadable", "")}};
    for (const double step : {-1, 0, 1, 50}) {
        const CheckResult surface{{.quantity = Quantity::Deviation, .features = {"all"}, .lower = -1, .upper = 1},
                                  0,
                                  step == 0 ? -0.4 : 0.4 + 0.1 * step};
        const CheckResult size{
            {.id = 1, .quantity = Quantity::Diameter, .lower = -0.3, .upper = 0.3}, 10, 10.1 + 0.05 * step};
        results.push_back({.findings = {.checks = step == 50 ? std::vector<CheckResult>{{surface.check}, {size.check}}
                                                             : std::vector{surface, size}}});
    }
    const std::vector<Trend> trends = trendsOf(results);
    ASSERT_EQ(trends.size(), 2);
    EXPECT_EQ(trends[1].values.size(), 5);
    EXPECT_THAT(trends[1].mean, Optional(DoubleNear(10.1, 1e-12)));
    EXPECT_THAT(trends[1].sd, Optional(DoubleNear(0.05, 1e-12)));
    EXPECT_THAT(trends[1].pp, Optional(DoubleNear(0.6 / 0.3, 1e-9)));
    EXPECT_THAT(trends[1].ppk, Optional(DoubleNear(0.2 / 0.15, 1e-9)));
    // Each part differs from the last by 0.05.
    EXPECT_THAT(trends[1].cp, Optional(DoubleNear(0.6 / (6 * 0.05 / 1.128), 1e-9)));
    EXPECT_THAT(trends[1].cpk, Optional(DoubleNear(0.2 / (3 * 0.05 / 1.128), 1e-9)));
    EXPECT_FALSE(trends[0].cp || trends[0].pp);
    EXPECT_THAT(trends[0].ppk, Optional(DoubleNear(0.6 / 0.3, 1e-9)));
    EXPECT_FALSE(trendsOf(std::span(results).first(2))[1].sd);
}

TEST(Series, AFileIsPlacedAsThePlansActualWasThoughItsMiddleDiffers) {
    const QTemporaryDir folder;
    const glm::dmat4 pose = turnAbout({5, 70, 0}, {1, 2, 3}, 50);
    const auto written = [&](const QString& name, std::vector<glm::dvec3> points) {
        std::ranges::for_each(points, [&](glm::dvec3& point) { point = pose * glm::dvec4(point, 1); });
        writeFile(folder.filePath(name), xyzOf(points));
        return documentPath(folder.filePath(name));
    };
    Trial trial(boxMesh(glm::dvec3(0), {60, 40, 20}));
    const QString first = trial.document.entry(2).path = written("first.xyz", boxPoints({60, 40, 20}, 10));
    trial.library[first] = prepareModel(readModel(first), Purpose::Measuring);
    trial.document = withMotion(*trial.scene(), {{2, 0}}, glm::inverse(pose));

    std::vector<glm::dvec3> points = boxPoints({60, 40, 20.05}, 20);
    std::erase_if(points, [](const glm::dvec3& point) { return point.x > 30; });
    const PartResult result = checkFile({trial.scene(), trial.design}, written("half.xyz", points)).result;
    ASSERT_FALSE(result.error);
    EXPECT_THAT(result.findings.largest, Optional(DoubleNear(0.05, 1e-4)));
    EXPECT_NEAR(result.findings.notMeasured.value(), 0.47, 0.04);
}

} // namespace
} // namespace partscope::test
