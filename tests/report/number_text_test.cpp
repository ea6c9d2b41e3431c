#include "report/rows/inspection_rows.h"
#include "report/rows/size_rows.h"
#include "report/text/number_format.h"
#include "report/text/number_text.h"
#include "tests/support/shapes.h"

#include <gtest/gtest.h>

namespace partscope::test {
namespace {

TEST(FigureText, SevenSixteenthsOfAnInchReadsTheSameWhicheverWayItsFloatsErr) {
    EXPECT_EQ(fixedText(11.1125 - 4e-6, 3), fixedText(11.1125 + 4e-6, 3));
    EXPECT_EQ(fixedText(11.1124, 3), "11.112");
}

TEST(FigureText, SizesAreShownInTheDisplayUnit) {
    const auto scene = sceneOf({boxMesh({0, 0, 0}, {25.4, 50.8, 12.7})});
    const std::vector<Row> rows = summaryOf(figuresOf(scene->visibleInstances()), {.unit = Unit::Inch}).rows;
    for (const char* text : {"1 × 2 × 0.5 in", "7 in²", "1 in³"}) {
        EXPECT_EQ(std::ranges::count(rows, text, [](const Row& row) { return row.value.text; }), 1) << text;
    }
}

TEST(FigureText, ASeriesCountsErrorsApartFromPartsThatAreNotMeasured) {
    const std::vector<PartResult> results{{.findings = {.verdict = Verdict::Pass}},
                                          {.error = Diagnostic("test", "unreadable")}};
    EXPECT_EQ(summaryOf(results, {}).headline, "1 of 2 parts pass. Failed: 0. Not measured: 0. Errors: 1.");
}

TEST(FigureText, WhatIsShortOfATieIsRoundedDown) {
    EXPECT_EQ(fixedText(0.00049, 3), "0.000");
    EXPECT_EQ(fixedText(-0.000499, 3), "0.000");
    EXPECT_EQ(fixedText(100.00049, 3), "100.000");
    EXPECT_EQ(fixedText(0.00051, 3), "0.001");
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
    EXPECT_EQ(NumberFormat().number(INFINITY, Quantity::Area), "inf");
}

TEST(DimensionText, ReadsAsOnADrawing) {
    EXPECT_EQ(NumberFormat{Unit::Millimetre}.figure({Quantity::Diameter, 10}), "Ø10.000 mm");
    EXPECT_EQ(NumberFormat{Unit::Inch}.figure({Quantity::Radius, 12.7}), "R0.5000 in");
    EXPECT_EQ(NumberFormat{Unit::Millimetre}.figure({Quantity::Distance, 12.3, true}), "≈ 12.300 mm");
    EXPECT_EQ(NumberFormat{Unit::Inch}.figure({Quantity::Angle, 90}), "90.000°");
    EXPECT_EQ(NumberFormat{Unit::Metre}.figure({Quantity::Area, 0.5}), "0.0000005000 m²");
    EXPECT_EQ(NumberFormat{Unit::Millimetre}.figure({Quantity::X, -1e-9}), "0.000 mm");
}

} // namespace
} // namespace partscope::test
