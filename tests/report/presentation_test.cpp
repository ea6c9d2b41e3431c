#include "report/check_text.h"
#include "report/checksum.h"
#include "report/histogram.h"
#include "tests/report/plans.h"

#include <gmock/gmock.h>

#include <QTemporaryDir>

#include <numeric>

namespace partscope::test {
namespace {

/// Of a block that is 0.6 too tall.
class Histograms : public testing::Test {
protected:
    Histograms() {
        plan.checkedOn(boxPoints({60, 40, 20.6}, 10));
        inspection.emplace(inspectionOf(plan.scene(), plan.nominal));
    }

    Plan plan{boxMesh(glm::dvec3(0), {60, 40, 20})};
    std::optional<Inspection> inspection;
};

TEST_F(Histograms, TheColoursChangeAtNumbersThatAreRoundInTheShownUnit) {
    std::vector<double> inches = colourScaleFor(*inspection, 0.004 * 25.4, Unit::Inch).limits;
    std::ranges::for_each(inches, [](double& limit) { limit /= 25.4; });
    EXPECT_THAT(inches, testing::Pointwise(testing::DoubleNear(1e-12), {-0.02, -0.01, -0.004, 0.004, 0.01, 0.02}));
}

TEST_F(Histograms, EveryPointIsInABarWhateverTheTolerance) {
    for (const double tolerance : {0.0, 1e-300, 0.1, 1.7e308, std::numeric_limits<double>::infinity()}) {
        const std::vector<std::size_t> bins = histogramFor(*inspection, tolerance, Unit::Millimetre).counts.bins;
        EXPECT_LT(bins.size(), 200) << tolerance;
        EXPECT_EQ(std::reduce(bins.begin(), bins.end()), 600) << tolerance;
    }
}

TEST(CheckText, ADeviationThatOnlyJustFailsGetsMoreDigitsAndKeepsItsSign) {
    Check check{{.quantity = Quantity::Deviation, .lower = -0.1, .upper = 0.1}, 0, 0.1002, Verdict::Fail};
    EXPECT_EQ(actualText(check, {}).toStdString(), "+0.10020");
    check.actual = -0.1002;
    EXPECT_EQ(actualText(check, {}).toStdString(), "−0.10020");
}

TEST(Checksum, IsThatOfFips180AndOnlyForAFile) {
    const QTemporaryDir folder;
    writeFile(folder.filePath("abc"), "abc");
    EXPECT_EQ(checksumOf(folder.filePath("abc")).toStdString(),
              "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    EXPECT_EQ(checksumOf("/dev/null").toStdString(), "");
}

} // namespace
} // namespace partscope::test
