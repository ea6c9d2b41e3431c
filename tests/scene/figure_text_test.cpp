#include "scene/dimension_text.h"
#include "scene/figure_text.h"

#include <gtest/gtest.h>

namespace partscope::test {
namespace {

TEST(FigureText, SevenSixteenthsOfAnInchReadsTheSameWhicheverWayItsFloatsErr) {
    EXPECT_EQ(fixedText(11.1125 - 4e-6, 3), fixedText(11.1125 + 4e-6, 3));
    EXPECT_EQ(fixedText(11.1124, 3), "11.112");
}

TEST(FigureText, LongNumbersAreGroupedAndRoundingBesideALargerOneIsZero) {
    EXPECT_EQ(countText(1234567), "1\u202F234\u202F567");
    EXPECT_EQ(sixDigitText(1234567.8), "1\u202F234\u202F568");
    EXPECT_EQ(sixDigitText(-1.2345678), "-1.23457");
    EXPECT_EQ(sixDigitText(1.2345678, 1000), "1.23");
    EXPECT_EQ(sixDigitText(-1e-3, 1e8), "0");
}

TEST(FigureText, FiguresThatHaveOverflowedAreStillWritten) {
    EXPECT_EQ(decimalsFor(INFINITY, Unit::Millimetre), 0);
    EXPECT_EQ(sixDigitText(INFINITY), "inf");
    EXPECT_EQ(numberText(Quantity::Area, INFINITY, Unit::Millimetre, 100), "inf");
}

TEST(DimensionText, ReadsAsOnADrawing) {
    EXPECT_EQ(figureText({Quantity::Diameter, 10}, Unit::Millimetre, 100), "Ø10.000 mm");
    EXPECT_EQ(figureText({Quantity::Radius, 12.7}, Unit::Inch, 100), "R0.5000 in");
    EXPECT_EQ(figureText({Quantity::Distance, 12.3, true}, Unit::Millimetre, 100), "≈ 12.300 mm");
    EXPECT_EQ(figureText({Quantity::Angle, 90}, Unit::Inch, 100), "90.000°");
    EXPECT_EQ(figureText({Quantity::Area, 0.5}, Unit::Metre, 100), "0.0000005000 m²");
    EXPECT_EQ(figureText({Quantity::X, -1e-9}, Unit::Millimetre, 100), "0.000 mm");
}

} // namespace
} // namespace partscope::test
