#include "tests/io/read/model_checks.h"

namespace partscope::samples {
namespace {

TEST(Ply, EveryEncodingGivesTheSameBox) {
    EXPECT_TRUE(isBox(read("a.ply", textPly())));
    EXPECT_TRUE(isBox(read("a.ply", "\xef\xbb\xbf" + replaced(textPly(), "\n", "\r\n"))));
    EXPECT_TRUE(isBox(read("a.ply", replaced(textPly(), "\n", "\r"))));
    EXPECT_TRUE(isBox(read("a.ply", utf16(textPly()))));
    for (const std::endian order : {std::endian::little, std::endian::big}) {
        EXPECT_TRUE(isBox(read("a.ply", binaryPly(order, false))));
        EXPECT_TRUE(isBox(read("a.ply", binaryPly(order, true, survey)), survey));
    }
}

TEST(Ply, FloatsStayExactAboutZero) {
    const Model model = read("a.ply", binaryPly(std::endian::little, false, {100'000, 0, 0}));
    EXPECT_EQ(model.meshes[0].origin, glm::dvec3(0));
    EXPECT_EQ(model.meshes[0].positions[0].x, 100'001.5F);
}

/// `properties` follow the vertices' x, y and z.
std::string ply(const std::string& properties, const std::string& data) {
    return "ply\nformat ascii 1.0\nelement vertex 8\nproperty float x\nproperty float y\nproperty float z\n" +
           properties + "end_header\n" + data;
}

TEST(Ply, CloudsKeepColoursOfAnyTypeAndNormals) {
    const std::string properties = "property T red\nproperty T green\nproperty T blue\n"
                                   "property float nx\nproperty float ny\nproperty float nz\n";
    for (const auto& [type, colour] :
         Entries{{"uchar", "255 128 0"}, {"float", "1 0.502 0"}, {"ushort", "65535 32896 0"}}) {
        const Model model =
            read("a.ply", ply(replaced(properties, "T", type), cornerLines("@x @y @z " + colour + " 0 1 0")));
        EXPECT_TRUE(isBoxCloud(model));
        EXPECT_EQ(model.meshes[0].colours.at(7), orange) << type;
        EXPECT_EQ(model.meshes[0].normals.at(7), glm::vec3(0, 1, 0));
    }
}

TEST(Ply, FacesHaveColoursAndTextureCoordinates) {
    const ScratchFolder folder;
    folder.write("skin.png", png({}));
    const Model model = readModel(folder.write(
        "a.ply",
        ply("comment TextureFile skin.png\nelement face 12\nproperty list uchar int vertex_index\n"
            "property list uchar float texcoord\nproperty uchar red\nproperty uchar green\nproperty uchar blue\n",
            cornerLines("@x @y @z") + triangleLines("3 @a @b @c 6 0 0 1 0 0 0.25 255 128 0"))));
    EXPECT_TRUE(isBox(model));
    const Mesh& mesh = model.meshes[0];
    EXPECT_EQ(colourAt(mesh, 11), orange);
    for (const Triangle& triangle : mesh.triangles) {
        EXPECT_EQ(mesh.uvs.at(triangle[2]), glm::vec2(0, 0.75));
    }
}

TEST(Ply, StripsKeepOneWinding) {
    const Model model = read("a.ply", ply("element tristrips 1\nproperty list int int vertex_indices\n",
                                          cornerLines("@x @y @z") + "9 0 1 2 3 -1 4 5 6 7\n"));
    const Mesh& mesh = model.meshes[0];
    ASSERT_EQ(mesh.triangles.size(), 4U);
    for (const auto& [a, b, c] : mesh.triangles) {
        EXPECT_EQ(glm::cross(mesh.positions[b] - mesh.positions[a], mesh.positions[c] - mesh.positions[a]).z, 200);
    }
}

TEST(Ply, NoVerticesAreAnEmptyModelAndNotAMissingElement) {
    for (const std::string format : {"ascii", "binary_little_endian"}) {
        const auto with = [&](const std::string& properties, const std::string& data) {
            return replaced(replaced(ply(properties, data), "vertex 8", "vertex 0"), "ascii", format);
        };
        const char* const empty = "no triangles or points";
        EXPECT_THAT(refusal("a.ply", with("", "")), HasSubstr(empty));
        EXPECT_THAT(refusal("a.ply", with("element face 0\nproperty list uchar int vertex_indices\n", "")),
                    HasSubstr(empty));
        EXPECT_THAT(refusal("a.ply", with("element camera 1\nproperty uchar width\n", "7")), HasSubstr(empty));
    }
    EXPECT_THAT(refusal("a.ply", replaced(replaced(textPly(), cornerLines("@x @y @z"), ""), "vertex 8", "vertex 0")),
                HasSubstr("does not exist"));
    EXPECT_THAT(refusal("a.ply", replaced(textPly(), "element vertex", "element corner")), HasSubstr("element vertex"));
}

TEST(Ply, BadCountsAndIndicesAreNamed) {
    EXPECT_THAT(refusal("a.ply", replaced(binaryPly(std::endian::little, false), "vertex 8", "vertex 99999999999")),
                HasSubstr("cut short"));
    EXPECT_THAT(refusal("a.ply", replaced(textPly(), "3 0 2 3", "3 0 2 8")), HasSubstr("does not exist"));
    EXPECT_THAT(problem("a.ply", replaced(textPly(), "3 0 2 3", "3 0 2")), onLine(18, says("missing_number")));
    EXPECT_THAT(warningsOf(read("a.ply", replaced(textPly(), "face 12", "face 11"))), HasSubstr("more data"));
}

} // namespace
} // namespace partscope::samples
