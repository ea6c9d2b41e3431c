#include "tests/io/read/model_checks.h"

namespace partscope::samples {
namespace {

TEST(Stl, BinaryIsASoupAboutZeroWithNoUnit) {
    const Model model = read("a.stl", binaryStl());
    EXPECT_TRUE(isBox(model));
    EXPECT_EQ(model.meshes[0].positions.size(), 36U);
    EXPECT_EQ(model.meshes[0].origin, glm::dvec3(0));
    EXPECT_FALSE(model.unit);
}

TEST(Stl, BinaryMayStartWithSolidAndEndInPadding) {
    EXPECT_TRUE(isBox(read("a.stl", binaryStl("solid box"))));
    EXPECT_TRUE(isBox(read("a.stl", binaryStl("solid facet") + std::string(300, '\0'))));
    EXPECT_TRUE(isBox(read("a.stl", binaryStl() + "endsolid\r\n")));
}

TEST(Stl, AWrongCountIsNeverSilent) {
    const auto withCount = [](std::uint32_t count) { return binaryStl().replace(80, 4, bytesOf(count)); };
    EXPECT_THAT(problem("a.stl", withCount(4'000'000'000)), says("triangle_count_differs", 4e9, 12.0));
    EXPECT_THAT(warningsOf(read("a.stl", withCount(5))), HasSubstr("more data"));
    EXPECT_EQ(totalsOf(read("a.stl", withCount(0))).triangles, 12U);
}

TEST(Stl, ACopyThatEndsInZerosKeepsItsSizeAndSaysSo) {
    for (const std::size_t zeros : {100, 108, 120}) {
        std::string bytes = binaryStl();
        const Model model = read("a.stl", bytes.replace(bytes.size() - zeros, zeros, zeros, '\0'));
        EXPECT_TRUE(hasBounds(model, boxMin, boxSize));
        EXPECT_THAT(model.warnings, Contains(says("ends_in_zeros", zeros == 100 ? 2.0 : 3.0)));
    }
}

TEST(Stl, TrianglesThatAreNotNumbersGoWithOneWarning) {
    const Model model = read("a.stl", replaced(textStl(), "vertex 1.5 2.5 3.5", "vertex -1.#IND 2.5 3.5"));
    EXPECT_EQ(totalsOf(model).triangles, 6U);
    EXPECT_EQ(model.warnings.size(), 1);
    EXPECT_THAT(model.warnings, Contains(says("bad_triangles_skipped", 6.0)));
}

TEST(Stl, TextReadsHoweverItWasSaved) {
    const std::string text = textStl();
    for (const std::string& saved :
         {text, "\xef\xbb\xbf" + replaced(text, "\n", "\r\n\r\n"), replaced(text, "\n", "\r"),
          replaced(text, "\n", " "), replaced(text, " ", "\t"), replaced(text, ".", ","), replaced(text, "end", "end "),
          utf16(text), replaced(text, " 1.5", " +15E-001"), QByteArray::fromStdString(text).toUpper().toStdString()}) {
        EXPECT_TRUE(isBox(read("a.stl", saved))) << saved.substr(0, 80);
    }
}

TEST(Stl, EachSolidIsANamedPartWithItsOwnDigits) {
    const Model model = read("a.stl", textStl("left plate") + "solid none\nendsolid\n" + textStl("零件", survey));
    EXPECT_THAT(partNames(model), testing::ElementsAre("left plate", "零件"));
    EXPECT_LT(glm::distance(totalsOf(model).bounds.max, boxMin + boxSize + survey), 1e-5);
}

TEST(Stl, FacetsSurviveTheBordersOfBlocksAndErrorsNameTheirLine) {
    const std::string text = repeated(textStl(), 1500);
    const Totals totals = totalsOf(read("a.stl", text));
    EXPECT_EQ(totals.parts, 1500U);
    EXPECT_NEAR(totals.volume, 1500 * 6000.0, 1);
    EXPECT_THAT(problem("a.stl", text + "vertex 1 two 3\n"), onLine(129001, says("not_a_number", "two")));
    EXPECT_THAT(refusal("a.stl", replaced(textStl(), "  vertex 1.5 2.5 3.5\n", "")), HasSubstr("three vertices"));
}

TEST(Stl, SolidsThatAreTheFacesOfOneBodyAreOnePart) {
    const std::vector<glm::dvec3> corners = boxCorners(survey);
    std::string text;
    for (const Triangle& triangle : boxTriangles()) {
        text += "solid " + std::to_string(text.size()) + "\nfacet normal 0 0 0\nouter loop\n";
        for (const std::uint32_t corner : triangle) {
            text += "vertex " + std::to_string(corners[corner].x) + ' ' + std::to_string(corners[corner].y) + ' ' +
                    std::to_string(corners[corner].z) + '\n';
        }
        text += "endloop\nendfacet\nendsolid\n";
    }
    EXPECT_TRUE(isBox(read("a.stl", text), survey));
    EXPECT_EQ(totalsOf(read("a.stl", text.substr(0, text.rfind("\nsolid")))).parts, 11U);
}

} // namespace
} // namespace partscope::samples
