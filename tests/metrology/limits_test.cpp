#include "metrology/limits.h"
#include "tests/io/problems.h"

namespace partscope::test {
namespace {

TEST(Limits, AnUpperToleranceTakesTheShownFigureAndInventsNoLower) {
    const Limits first = withLimit({.quantity = Quantity::Diameter}, &Limits::upper, 0.1, 9.0);
    EXPECT_EQ(std::tuple(first.nominal, first.lower, first.upper), std::tuple(9.0, std::optional<double>(), 0.1));
    const Limits second = withLimit(first, &Limits::lower, 0.02, 9.5);
    EXPECT_EQ(std::tuple(second.nominal, second.lower, second.upper), std::tuple(9.0, 0.02, 0.1));
    EXPECT_THAT(problemOf([&] { return withLimit(second, &Limits::upper, 0.01, 9.0); }),
                Optional(says("limits_cross")));
}

TEST(Limits, AZoneGetsNoLowerLimit) {
    const Limits zone = withLimit({.quantity = Quantity::Flatness}, &Limits::upper, 0.1, 0.03);
    EXPECT_FALSE(zone.lower || zone.nominal);
    EXPECT_THAT(problemOf([&] { return withLimit(zone, &Limits::upper, -0.1, 0.03); }), Optional(says("limits_cross")));
}

} // namespace
} // namespace partscope::test
