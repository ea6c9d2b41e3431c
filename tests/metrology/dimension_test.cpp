#include "metrology/dimension.h"
#include "tests/io/problems.h"

namespace partscope::test {
namespace {

TEST(Limits, TheFirstToleranceIsTakenBothWaysAboutTheShownFigure) {
    const Dimension first = withLimit({.quantity = Quantity::Diameter}, &Dimension::upper, 0.1, 9.0);
    EXPECT_EQ(std::tuple(first.nominal, first.lower, first.upper), std::tuple(9.0, -0.1, 0.1));
    const Dimension second = withLimit(first, &Dimension::lower, 0.02, 9.5);
    EXPECT_EQ(std::tuple(second.nominal, second.lower, second.upper), std::tuple(9.0, 0.02, 0.1));
    EXPECT_THAT(problemOf([&] { return withLimit(second, &Dimension::upper, 0.01, 9.0); }),
                Optional(says("limits_cross")));
}

TEST(Limits, AZoneGetsNoLowerLimit) {
    const Dimension zone = withLimit({.quantity = Quantity::Flatness}, &Dimension::upper, 0.1, 0.03);
    EXPECT_FALSE(zone.lower || zone.nominal);
    EXPECT_THAT(problemOf([&] { return withLimit(zone, &Dimension::upper, -0.1, 0.03); }),
                Optional(says("limits_cross")));
}

} // namespace
} // namespace partscope::test
