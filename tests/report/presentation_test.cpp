#include "report/pictures/histogram.h"
#include "report/text/check_text.h"
#include "tests/engine/trial.h"

#include <gmock/gmock.h>

#include <numeric>

namespace partscope::test {
namespace {

/// Of a block that is 0.6 too tall.
class Histograms : public testing::Test {
protected:
    Histograms() { trial.checkedOn(boxPoints({60, 40, 20.6}, 10)); }

    Inspection with(double tolerance) {
        setSurfaceTolerance(*trial.document.plan, tolerance);
        return *trial.inspected();
    }

    Trial trial{boxMesh(glm::dvec3(0), {60, 40, 20})};
};

TEST_F(Histograms, TheColoursChangeAtNumbersThatAreRoundInTheShownUnit) {
    std::vector<double> inches = colourScaleFor(with(0.004 * 25.4), Unit::Inch).limits;
    std::ranges::for_each(inches, [](double& limit) { limit /= 25.4; });
    EXPECT_THAT(inches, testing::Pointwise(testing::DoubleNear(1e-12), {-0.02, -0.01, -0.004, 0.004, 0.01, 0.02}));
}

TEST_F(Histograms, EveryPointIsInABarWhateverTheTolerance) {
    for (const double tolerance : {0.0, 1e-300, 0.1, 1.7e308, std::numeric_limits<double>::infinity()}) {
        const std::vector<std::size_t> bins = histogramFor(with(tolerance), Unit::Millimetre).counts.bins;
        EXPECT_LT(bins.size(), 200) << tolerance;
        EXPECT_EQ(std::reduce(bins.begin(), bins.end()), 600) << tolerance;
    }
}

TEST(CheckText, ADeviationThatOnlyJustFailsGetsMoreDigitsAndKeepsItsSign) {
    CheckResult check{.check = {.quantity = Quantity::Deviation, .lower = -0.1, .upper = 0.1},
                      .nominal = 0,
                      .actual = 0.1002,
                      .verdict = Verdict::Fail};
    EXPECT_EQ(actualText(check, {}).toStdString(), "+0.10020");
    check.actual = -0.1002;
    EXPECT_EQ(actualText(check, {}).toStdString(), "−0.10020");
    EXPECT_EQ(answerText(check, {}).toStdString(), "-0.10020 mm");
}

TEST(CheckText, AProfileWithoutDatumsSaysSoInItsRowAndItsFrame) {
    CheckResult result{{.quantity = Quantity::Profile, .upper = 0.2}};
    EXPECT_THAT(detailText(result, {}).toStdString(), testing::HasSubstr("no datums"));
    EXPECT_THAT(controlFrameOf(result, {}).remark.toStdString(), testing::HasSubstr("no datums"));
    result.check.datums = {{{"A", "B"}}, {{"C"}, Modifier::M}};
    EXPECT_EQ(controlFrameOf(result, {}).cells.join('|').toStdString(), "0.2|A-B|CⓂ");
    EXPECT_TRUE(controlFrameOf(result, {}).remark.isEmpty());
}

TEST(CheckText, AnAbsurdIndexIsShownAsABound) {
    EXPECT_EQ(indexText(1.333).toStdString(), "1.33");
    EXPECT_EQ(indexText(265725.55).toStdString(), "> 99");
    EXPECT_EQ(indexText(-100).toStdString(), "< −99");
}

} // namespace
} // namespace partscope::test
