#include "io/file_error.h"
#include "report/rows/csv.h"
#include "report/rows/feature_rows.h"
#include "report/rows/hole_rows.h"
#include "tests/support/shapes.h"

#include <gtest/gtest.h>

#include <QTemporaryDir>

namespace partscope::test {
namespace {

TEST(Csv, QuotesWhatWouldSplitACell) {
    EXPECT_EQ(Csv().row({"plain", "a,b", "say \"x\"", "two\nlines", ""}).content().toStdString(),
              "plain,\"a,b\",\"say \"\"x\"\"\",\"two\nlines\",\r\n");
    EXPECT_EQ(Csv('\t').row({"a\tb", "c"}).content().toStdString(), "\"a\tb\"\tc\r\n");
}

TEST(Csv, FormulasStayTextAndNumbersStayNumbers) {
    EXPECT_EQ(Csv().row({"=1+1", " +A1", "-2", "@SUM(A1)", "a=b"}).content().toStdString(),
              "'=1+1,' +A1,'-2,'@SUM(A1),a=b\r\n");
    EXPECT_EQ(Csv().number(-2.5).number({}).number(-1e-15).number(5e6 + 0.125).number(2e-5).content().toStdString(),
              "-2.5,,0,5000000.125,0.00002");
}

TEST(Csv, IsWrittenAsMarkedUtf8OrNotAtAll) {
    const QTemporaryDir folder;
    writeCsv(folder.filePath("a.csv"), "Ø");
    EXPECT_EQ(contentOf(folder.filePath("a.csv")), "\xef\xbb\xbf\xc3\x98");
    EXPECT_THROW(writeCsv(folder.filePath("missing/a.csv"), "x"), FileError);
    EXPECT_THROW(writeCsv(folder.path(), "x"), FileError);
}

TEST(DimensionTable, HasEachDimensionInTheChosenUnit) {
    const QList<Dimension> dimensions{{1, "=bore", Quantity::Diameter, {}, 25.4, -0.254, 0.254},
                                      {2, "top", Quantity::Area},
                                      {3, "draft", Quantity::Angle, {}, 90, -1, 1},
                                      {4, "gone", Quantity::Length, {}, 25.4, 0, 2.54}};
    const std::vector<Reading> readings{{.features = {{.rms = 0.0254}}, .figures = {{Quantity::Diameter, 25.273}}},
                                        {.figures = {{Quantity::Area, 2 * 25.4 * 25.4, true}}},
                                        {.figures = {{Quantity::Angle, 92}}},
                                        {.problem = Diagnostic("lost", "Lost, sadly")}};
    std::vector<CheckResult> answers;
    std::ranges::transform(dimensions, readings, std::back_inserter(answers), resultOf);
    EXPECT_EQ(dimensionsAsCsv(answers, Unit::Inch).toStdString(),
              "Name,Quantity,Value,Unit,Nominal,Lower,Upper,Deviation,Verdict,Residual,Problem\r\n"
              "'=bore,Diameter,0.995,in,1,-0.01,0.01,-0.005,Pass,0.001,\r\n"
              "top,Area,2,in²,,,,,,,The value is approximate.\r\n"
              "draft,Angle,92,°,90,-1,1,2,Fail,,\r\n"
              "gone,Length,,in,1,0,0.1,,Not measured,,\"Lost, sadly\"\r\n");
}

TEST(DimensionTable, ListsHoles) {
    const std::vector<Hole> holes{{{10, -20, 5}, {0, 0, -1}, 8, 15, false}};
    EXPECT_EQ(holesAsCsv(holes, Unit::Centimetre, '\t').section("\r\n", 1).toStdString(),
              "1\t0.8\t1.5\tBlind\t1\t-2\t0.5\t0\t0\t-1\tcm\tA1\tØ0.8 × 1.5 deep\t1\t-2\t1.25\r\n");
    const std::vector<Hole> rounded{{{6.350000024, -1e-8, 0}, {1e-9, 0, 1}, 11.1125, 19.04999959, false, 0, true}};
    EXPECT_EQ(holesAsCsv(rounded, Unit::Millimetre, '\t').section("\r\n", 1).section('\t', 0, 10).toStdString(),
              "1\t11.1125\t19.05\tCounterbore\t6.35\t0\t0\t0\t0\t1\tmm");
}

} // namespace
} // namespace partscope::test
