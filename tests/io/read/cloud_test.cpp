#include "tests/io/read/model_checks.h"

namespace partscope::samples {
namespace {

TEST(TextCloud, ReadsHoweverItWasSaved) {
    const auto commas = [](const std::string& text) { return replaced(text, ".", ","); };
    for (const std::string& saved :
         {cornerLines("@x @y @z"), cornerLines(" @x, @y, @z,"), utf16(cornerLines("@x\t@y\t@z\r")),
          commas(cornerLines("@x @y @z")), "x;y;z\n" + commas(cornerLines("@x;@y;@z")),
          commas(cornerLines(R"("@x","@y","@z")")),
          "\xef\xbb\xbfScan 3, 2024\n\nX,Y,Z\n" + cornerLines("@x,@y,@z") + ",,\n",
          "Scan of 12 05 2024\n" + cornerLines("@x @y @z"), "ID,Z,X,Y\n" + cornerLines("@n,@z,@x,@y"),
          cornerLines("Point @n,@x,@y,@z"), "//X Y Z\n8\n" + cornerLines("@x @y @z"),
          "Point,Northing,Easting,Elevation\n" + cornerLines("@n,@y,@x,@z")}) {
        EXPECT_TRUE(isBoxCloud(read("a.csv", saved))) << saved.substr(0, 80);
    }
}

TEST(TextCloud, SurveyCoordinatesKeepTheirDigits) {
    const std::string text = cornerLines("@x;@y;@z", survey);
    EXPECT_TRUE(isBoxCloud(read("a.asc", text), survey));
    EXPECT_TRUE(isBoxCloud(read("a.csv", replaced(replaced(text, ";50000", ";5,000,0"), "5000", "500,0")), survey));
    const Model withMiss = read("a.xyz", "0;0;0\n" + text);
    EXPECT_LT(glm::distance(totalsOf(withMiss).bounds.max, boxMin + boxSize + survey), 1e-5);
}

TEST(TextCloud, ColoursAndNormalsAreToldApart) {
    for (const std::string columns : {"255 128 0", "255.0 128.0 0.0 255.0", "-1400 255 128 0", "17 255 128 0",
                                      "1 0.502 0", "0 0.6 0.8 255 128 0", "255 128 0 0 0.6 0.8"}) {
        const Mesh cloud = read("a.xyz", cornerLines("@x @y @z " + columns)).meshes.at(0);
        EXPECT_EQ(cloud.colours, std::vector(8, orange)) << columns;
        EXPECT_EQ(cloud.normals.size(), columns.find("0.6") == std::string::npos ? 0U : 8U) << columns;
    }
}

TEST(TextCloud, TheLargestChannelOfTheWholeFileSetsTheScale) {
    const Mesh cloud = read("a.xyz", repeated("1 2 3 1 1 1\n", 100'000) + "1 2 3 255 128 0\n").meshes.at(0);
    EXPECT_EQ(cloud.colours.front(), (Colour{1, 1, 1}));
    EXPECT_EQ(cloud.colours.back(), orange);
}

TEST(TextCloud, AUnitInTheHeaderIsDeclared) {
    const Model model = read("a.txt", "X [in] Y [in] Z [in]\n" + cornerLines("@x @y @z"));
    EXPECT_EQ(model.unit, "in");
    EXPECT_TRUE(hasBounds(model, 25.4 * boxMin, 25.4 * boxSize));
}

TEST(TextCloud, GuessesAndLossesAreStated) {
    const Model numbered = read("a.csv", cornerLines("@n,@x,@y,@z"));
    EXPECT_TRUE(hasBounds(numbered, boxMin, boxSize));
    EXPECT_THAT(warningsOf(numbered), HasSubstr("Column 1"));
    EXPECT_THAT(warningsOf(read("a.pts", "9\n" + cornerLines("@x @y @z"))), HasSubstr("declares 9 points and holds 8"));
    EXPECT_THAT(warningsOf(read("a.xyz", cornerLines("@x @y @z") + "1.5 2.5")), HasSubstr("line 9"));
    EXPECT_THAT(warningsOf(read("a.xyz", "1.5 x 2\n" + cornerLines("@x @y @z"))), HasSubstr("line 1"));
    EXPECT_THAT(warningsOf(read("a.xyz", "n/a 1.5 2\n" + cornerLines("@x @y @z"))), HasSubstr("line 1"));
}

TEST(TextCloud, AmbiguousNumbersAreRefused) {
    EXPECT_THAT(refusal("a.csv", "1,5;2,5;3,5\n1.234;2,5;3,5\n"), HasSubstr("Line 2: \"1.234\""));
    EXPECT_THAT(refusal("a.csv", "X,Y,Z\n" + replaced(cornerLines("@x,@y,@z"), ".", ",")), HasSubstr("semicolons"));
}

TEST(Pcd, EveryEncodingGivesTheSameColouredPoints) {
    const std::string colourAsFloat = replaced(pcd("ascii"), "16744448", "2.3463969e-38");
    for (const std::string& bytes : {pcd("ascii"), colourAsFloat, pcd("binary"), pcd("binary_compressed")}) {
        const Model model = read("a.pcd", bytes);
        EXPECT_TRUE(isBoxCloud(model));
        EXPECT_EQ(model.meshes[0].colours, std::vector(8, orange));
    }
}

TEST(Las, OldAndNewVersionsKeepDigitsAndColours) {
    for (const int version : {2, 4}) {
        const Model model = read("a.las", las(version));
        EXPECT_TRUE(isBoxCloud(model, survey));
        EXPECT_EQ(model.meshes[0].colours, std::vector(8, orange));
        EXPECT_FALSE(model.unit);
    }
}

TEST(Las, DeclaredUnitsLeadToMillimetres) {
    std::string keys;
    for (const int number : {1, 1, 0, 1, 3076, 0, 1, 9002}) {
        keys += bytesOf(static_cast<std::uint16_t>(number));
    }
    EXPECT_TRUE(hasBounds(read("a.las", las(2, 34735, keys)), 304.8 * (boxMin + survey), 304.8 * boxSize));

    const Model model = read("a.las", las(4, 2112,
                                          R"(COMPD_CS["",PROJCS["",GEOGCS["",UNIT["degree",0.01745]],)"
                                          R"(UNIT["metre",1]],VERT_CS["",UNIT["foot",0.3048]]])"));
    const glm::dvec3 scale(1000, 1000, 304.8);
    EXPECT_EQ(model.unit, "m");
    EXPECT_TRUE(hasBounds(model, scale * (boxMin + survey), scale * boxSize));
}

TEST(Las, CompressedPointsAreRefusedByName) {
    EXPECT_THAT(refusal("a.laz", las(2).replace(104, 1, "\x82")), HasSubstr("LAZ"));
}

} // namespace
} // namespace partscope::samples
