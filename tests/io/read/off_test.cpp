#include "tests/io/read/model_checks.h"

namespace partscope::samples {
namespace {

TEST(Off, ReadsEveryFormOfTheHeaderAndKeepsDigits) {
    const std::string body = cornerLines("@x @y @z", survey) + triangleLines("3 @a @b @c");
    for (const std::string header : {"OFF\n8 12 0\n", "# box\nOFF\n# counts\n8 12 18\n", "OFF8 12 0\n"}) {
        EXPECT_TRUE(isBox(read("box", header + body), survey)) << header;
    }
    EXPECT_TRUE(isBox(read("a.off", "8 12 0\n" + body), survey));
    EXPECT_TRUE(isBox(read("a.off", "\xef\xbb\xbfOFF\n8 12 0\n" + body), survey));
}

TEST(Off, AConcaveFaceOfManyCornersKeepsItsArea) {
    const Model cross =
        read("a.off", "OFF\n12 1 0\n1 0 0\n2 0 0\n2 1 0\n3 1 0\n3 2 0\n2 2 0\n2 3 0\n1 3 0\n1 2 0\n0 2 0\n"
                      "0 1 0\n1 1 0\n12 0 1 2 3 4 5 6 7 8 9 10 11\n");
    EXPECT_NEAR(totalsOf(cross).area, 5, 1e-9);
}

TEST(Off, FacesAndVerticesKeepTheirColours) {
    for (const std::string& text :
         {"OFF\n8 12 0\n" + cornerLines("@x @y @z") + triangleLines("3 @a @b @c 255 128 0"),
          "OFF\n8 12 0\n" + cornerLines("@x @y @z") + triangleLines("3 @a @b @c 1 0.502 0 1"),
          "CNOFF\n8 12 0\n" + cornerLines("@x @y @z 0 0 1 255 128 0 255") + triangleLines("3 @a @b @c")}) {
        EXPECT_EQ(colourAt(read("a.off", text).meshes.at(0), 11), orange) << text;
    }
}

TEST(Off, FacesOfOneColourShareAMaterialAndThoseWithoutHaveNone) {
    const std::string faces = "3 0 1 2 255 128 0\n3 1 3 2\n3 4 5 6 255 128 0\n";
    const Mesh mesh = read("a.off", "OFF\n8 3 0\n" + cornerLines("@x @y @z") + faces).meshes.at(0);
    EXPECT_EQ(mesh.materials.size(), 2U);
    EXPECT_EQ(colourAt(mesh, 0), orange);
    EXPECT_FALSE(mesh.materials.at(mesh.materialOfTriangle.at(1)).colour);
    EXPECT_EQ(colourAt(mesh, 2), orange);
}

TEST(Off, DamageIsNeverSilent) {
    const std::string points = cornerLines("@x @y @z");
    EXPECT_THAT(refusal("a.off", "OFF\n8 12 0\n" + points + triangleLines("3 @a @b @c", 1)),
                HasSubstr("does not exist"));
    EXPECT_THAT(refusal("a.off", "OFF\n8 13 0\n" + points + triangleLines("3 @a @b @c")), HasSubstr("cut short"));
    EXPECT_THAT(warningsOf(read("a.off", "OFF\n8 11 0\n" + points + triangleLines("3 @a @b @c"))),
                HasSubstr("more data"));
    EXPECT_THAT(refusal("a.off", "4OFF\n8 0 0\n" + cornerLines("@x @y @z 2")), HasSubstr("4OFF"));
}

} // namespace
} // namespace partscope::samples
