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

TEST(TextCloud, UnitsMayBeSpeltOutOrStandInARowOfTheirOwn) {
    for (const auto& [header, millimetres] : {std::pair("X (meters),Y (meters),Z (meters)", 1000.0),
                                              {"X [microns],Y [microns],Z [microns]", 0.001},
                                              {"X [µm],Y [µm],Z [µm]", 0.001},
                                              {"Easting (feet),Northing (feet),Elevation (feet)", 304.8},
                                              {"x_us_ft,y_us_ft,z_us_ft", 1'200'000.0 / 3937},
                                              {"X,Y,Z\nin,in,in", 25.4},
                                              {"X,Y,Z\n[cm],[cm],[cm]", 10.0},
                                              {"Position (X) [m],Position (Y) [m],Position (Z) [m]", 1000.0}}) {
        const Model model = read("a.csv", header + ("\n" + cornerLines("@x,@y,@z")));
        EXPECT_TRUE(hasBounds(model, millimetres * boxMin, millimetres * boxSize)) << header;
        EXPECT_EQ(warningsOf(model), "") << header;
    }
}

TEST(TextCloud, AnUnknownUnitIsNotTakenForAnother) {
    for (const std::string header : {"X [@];Y [@];Z [@]", "X_@;Y_@;Z_@", "X;Y;Z\n@;@;@"}) {
        const Model model = read("a.csv", replaced(header, "@", "\xb5m") + "\n" + cornerLines("@x;@y;@z"));
        EXPECT_FALSE(model.unit) << header;
        EXPECT_THAT(warningsOf(model), HasSubstr("not a known unit")) << header;
    }
    for (const std::string unit : {"[1/10 mm]", "(0.001 in)", "[chains]"}) {
        const Model model = read("a.txt", replaced("X @ Y @ Z @\n", "@", unit) + cornerLines("@x @y @z"));
        EXPECT_TRUE(hasBounds(model, boxMin, boxSize)) << unit;
        EXPECT_THAT(warningsOf(model), HasSubstr("not a known unit")) << unit;
    }
}

TEST(TextCloud, NumbersOfRowsAndColumnsAreNoCoordinates) {
    EXPECT_TRUE(hasBounds(read("a.txt", cornerLines("@n @x @y @z 0.1 5")), boxMin, boxSize));
    EXPECT_TRUE(hasBounds(read("a.csv", "0,1,2\n" + cornerLines("@x,@y,@z")), boxMin, boxSize));
    const Model doubtful = read("a.xyz", cornerLines("@n @y @z 255 128 0"));
    EXPECT_EQ(doubtful.meshes[0].colours, std::vector(8, orange));
    EXPECT_THAT(warningsOf(doubtful), HasSubstr("may hold point numbers"));
}

TEST(TextCloud, ALastNumberThatIsCutShortIsLeftOut) {
    const Model model = read("a.xyz", cornerLines("@x @y @z") + "5.5 5.5 1");
    EXPECT_TRUE(hasBounds(model, boxMin, boxSize));
    EXPECT_THAT(warningsOf(model), HasSubstr("cut short"));
    EXPECT_EQ(warningsOf(read("a.xyz", repeated("1.50 2.50 3.50\n", 60) + "1.50 2.50 4.50")), "");
}

TEST(TextCloud, AShortLastNumberAmongNumbersOfAnyLengthIsKept) {
    EXPECT_EQ(totalsOf(read("a.xyz", repeated("1 2 3.25\n1 2 3.5\n", 9) + "1 2 9")).bounds.max.z, 9);
}

TEST(TextCloud, ASpreadsheetsSummaryIsNoPoint) {
    for (const std::string label : {"Total", "Total (5 points)", "SUM:", "Std dev", "合计"}) {
        const Model model = read("a.csv", "name,x,y,z\n" + cornerLines("corner,@x,@y,@z") + label + ",900,900,900\n");
        EXPECT_TRUE(hasBounds(model, boxMin, boxSize)) << label;
        EXPECT_THAT(warningsOf(model), HasSubstr("line 10"));
    }
}

TEST(TextCloud, ZerosForMissingEchoesAreSkippedButACornerAtTheOriginIsNot) {
    const auto gridFrom = [](int corner) {
        std::string lines;
        for (int i = 0; i < 400; ++i) {
            lines += std::to_string(corner + i % 20) + " " + std::to_string(corner + i / 20) + " 0\n";
        }
        return lines;
    };
    for (const int zeros : {1, 300}) {
        const Model model = read("a.xyz", gridFrom(50) + repeated("0 0 0\n", zeros));
        EXPECT_TRUE(hasBounds(model, {50, 50, 0}, {19, 19, 0}));
        EXPECT_THAT(model.warnings, Contains(says("no_echo_skipped", 1.0 * zeros)));
    }
    EXPECT_EQ(read("a.xyz", gridFrom(0)).meshes[0].positions.size(), 400U);
}

TEST(TextCloud, ColumnsOfAFixedWidthMayTouch) {
    const Model model = read("a.xyz", "  -1.000-201.000 1.5e-01\n-101.000  -1.000-301.000\n");
    EXPECT_TRUE(hasBounds(model, {-101, -201, -301}, {100, 200, 301.15}));
    EXPECT_EQ(warningsOf(model), "");
}

TEST(TextCloud, GuessesAndLossesAreStated) {
    const Model numbered = read("a.csv", cornerLines("@n,@x,@y,@z"));
    EXPECT_TRUE(hasBounds(numbered, boxMin, boxSize));
    EXPECT_THAT(numbered.warnings, Contains(says("column_taken_as_index", 1.0)));
    EXPECT_THAT(read("a.pts", "9\n" + cornerLines("@x @y @z")).warnings,
                Contains(says("point_count_differs", 9.0, 8.0)));
    EXPECT_THAT(read("a.xyz", cornerLines("@x @y @z") + "1.5 2.5").warnings, Contains(says("rows_skipped", 1.0, 9.0)));
    EXPECT_THAT(read("a.xyz", "1.5 x 2\n" + cornerLines("@x @y @z")).warnings,
                Contains(says("rows_skipped", 1.0, 1.0)));
    EXPECT_THAT(read("a.xyz", "n/a 1.5 2\n" + cornerLines("@x @y @z")).warnings,
                Contains(says("rows_skipped", 1.0, 1.0)));
}

TEST(TextCloud, AmbiguousNumbersAreRefused) {
    EXPECT_THAT(problem("a.csv", "1,5;2,5;3,5\n1.234;2,5;3,5\n"), onLine(2, says("ambiguous_decimal", "1.234")));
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

TEST(E57, EachScanIsAPartInItsPoseWithoutItsInvalidRecords) {
    EXPECT_TRUE(hasBounds(read("a.e57", e57()), boxMin, boxSize));
    const Model model =
        read("a.e57", e57({"<name>one</name>", "<name>two</name><pose><rotation><w/><x/><y/><z>1</z></rotation>"
                                               "<translation><x>1</x><y/><z/></translation></pose>"}));
    EXPECT_THAT(partNames(model), testing::ElementsAre("one", "two"));
    EXPECT_TRUE(hasBounds(model, {1.5, -22.5, 3.5}, {997, 45, 30}));
}

TEST(E57, AChangedBitIsNoticed) {
    std::string bytes = e57();
    bytes[120] ^= 1;
    EXPECT_THAT(refusal("a.e57", bytes), HasSubstr("damaged"));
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

TEST(Las, ASystemOfHeightsGivesTheirUnit) {
    std::string keys;
    for (const int number : {1, 1, 0, 2, 3076, 0, 1, 9001, 4096, 0, 1, 8228}) {
        keys += bytesOf(static_cast<std::uint16_t>(number));
    }
    const glm::dvec3 scale(1000, 1000, 304.8);
    EXPECT_TRUE(hasBounds(read("a.las", las(2, 34735, keys)), scale * (boxMin + survey), scale * boxSize));
}

TEST(Las, WithheldPointsAreSkipped) {
    for (const int version : {2, 4}) {
        std::string bytes = las(version);
        const std::size_t recordSize = static_cast<unsigned char>(bytes[105]);
        bytes[bytes.size() - recordSize + 15] = bytes[104] < 6 ? '\x80' : '\x04';
        const Model model = read("a.las", bytes);
        EXPECT_EQ(model.meshes[0].positions.size(), 7U);
        EXPECT_THAT(model.warnings, Contains(says("withheld_skipped", 1.0)));
    }
}

TEST(Las, CompressedPointsAreRefusedByName) {
    EXPECT_THAT(refusal("a.laz", las(2).replace(104, 1, "\x82")), HasSubstr("LAZ"));
}

std::string lasInSystem(int code) {
    std::string keys;
    for (const int number : {1, 1, 0, 2, 1024, 0, 1, 1, 3072, 0, 1, code}) {
        keys += bytesOf(static_cast<std::uint16_t>(number));
    }
    return las(2, 34735, keys);
}

TEST(Las, ACoordinateSystemGivesItsUnitOrAWarning) {
    constexpr int utm33North = 32633;
    constexpr int californiaZone3InUsFeet = 2227;
    constexpr int userDefined = 32767;
    EXPECT_EQ(read("a.las", lasInSystem(utm33North)).unit, "m");
    EXPECT_NEAR(totalsOf(read("a.las", lasInSystem(californiaZone3InUsFeet))).bounds.size().x, 12e6 / 3937, 1e-3);
    EXPECT_THAT(warningsOf(read("a.las", lasInSystem(userDefined))), HasSubstr("unit is not known"));
    const std::string text = las(2, 2112, R"(PROJCS["",UNIT["foot",0.3048]])");
    EXPECT_EQ(read("a.las", replaced(text, "LASF_Projection", "liblas" + std::string(9, '\0'))).unit, "ft");
}

TEST(Las, UndeclaredPointsAreToldFromTheRecordsThatFollow) {
    EXPECT_THAT(warningsOf(read("a.las", las(4).replace(247, 4, bytesOf(4U)))), HasSubstr("more data"));
    std::string bytes = las(4);
    bytes.replace(235, 12, bytesOf<std::uint64_t>(bytes.size()) + bytesOf(1U));
    EXPECT_TRUE(isBoxCloud(read("a.las", bytes + std::string(60, '\0').replace(2, 5, "other")), survey));
}

} // namespace
} // namespace partscope::samples
