#include "tests/io/read/model_checks.h"

namespace partscope::samples {
namespace {

TEST(Obj, ReadsHoweverItWasSaved) {
    const std::string vertices = cornerLines("v @x @y @z");
    for (const std::string& saved :
         {obj(), vertices + triangleLines("f @a/1/1 @b//1 @c/1 # note", 1), triangleLines("f @a @b @c", 1) + vertices,
          "# C:\\parts\\\n" + obj(), replaced(obj(), " 3.5\n", " \\\r\n3.5\r\n"), replaced(obj(), ".", ","),
          utf16(obj()), cornerLines("  v\t@x @y @z 1") + triangleLines("f @a @b @c", 1)}) {
        EXPECT_TRUE(isBox(read("a.obj", saved))) << saved.substr(0, 80);
    }
    EXPECT_TRUE(isBox(read("a.obj", obj(survey)), survey));
}

TEST(Obj, NegativeNumbersReachAcrossBlocks) {
    const Totals totals = totalsOf(read("a.obj", repeated(obj() + obj({50, 0, 0}), 3000)));
    EXPECT_EQ(totals.triangles, 72'000U);
    EXPECT_NEAR(totals.area, 6000 * 2200.0, 1);
}

TEST(Obj, AFaceWithoutItsVertexIsRefused) {
    for (const char* face : {"f 1 2 9\n", "f 0 1 2\n", "f 1 2 -9\n", "f 1 2 3 99\n", "f 1 2 4294967299\n"}) {
        EXPECT_THAT(refusal("a.obj", obj() + face), HasSubstr("does not exist")) << face;
    }
}

TEST(Obj, WhatIsSkippedIsCounted) {
    EXPECT_THAT(read("a.obj", obj() + "l 1 2\nl 2 3\nf 1 2\nbogus\n").warnings,
                testing::UnorderedElementsAre(says("lines_skipped", 2.0), says("short_faces", 1.0),
                                              says("unknown_statements", "bogus")));
}

TEST(Obj, ObjectsAndClosedGroupsAreParts) {
    EXPECT_THAT(partNames(read("a.obj", "o bolt\n" + obj() + "o bolt\n" + obj({50, 0, 0}))),
                testing::ElementsAre("bolt", "bolt"));
    EXPECT_THAT(partNames(read("a.obj", "g left\n" + obj() + "g right\n" + obj({10, 0, 0}))),
                testing::ElementsAre("left", "right"));
}

TEST(Obj, GroupsThatCloseOneSolidAreOnePart) {
    EXPECT_TRUE(isBox(read("a.obj", cornerLines("v @x @y @z") + triangleLines("g face@a@b\nf @a @b @c", 1))));
    const std::string ownVertices = "g face@a@b\n" + cornerLines("v @x @y @z") + "f @a @b @c";
    EXPECT_TRUE(isBox(read("a.obj", triangleLines(ownVertices, -8))));
}

TEST(Obj, ConcaveFacesCoverTheirOwnArea) {
    const Model model = read("a.obj", "v 20 10 0\nv 10 10 0\nv 10 20 0\nv 0 20 0\nv 0 0 0\nv 20 0 0\nf 1 2 3 4 5 6\n");
    EXPECT_DOUBLE_EQ(totalsOf(model).area, 300);
}

TEST(Obj, VertexColoursRunToOneOr255) {
    for (const std::string colour : {"1 0.502 0", "255 128 0"}) {
        const Model model = read("a.obj", cornerLines("v @x @y @z " + colour) + triangleLines("f @a @b @c", 1));
        EXPECT_EQ(colourAt(model.meshes[0], 3), orange);
    }
}

TEST(Obj, MaterialsAndTexturesAreFound) {
    const ScratchFolder folder;
    const Colour blue{0, 0, 255};
    folder.write("maps/old skin.png", png(blue));
    folder.write("my parts.mtl",
                 "newmtl matt paint\nKd 1 0.502 0\nnewmtl skin\nmap_Kd -s 1 1 1 C:\\Maps\\Old Skin.PNG\n");
    const Model model = readModel(folder.write("a.obj", "mtllib My Parts.mtl\n" + cornerLines("v @x @y @z") +
                                                            "vt 0.5 0.25\nusemtl matt paint\nf 1 2 3\n"
                                                            "usemtl skin\nf 1/1 3/1 4/1\n"));
    EXPECT_EQ(warningsOf(model), "");
    EXPECT_EQ(model.companions.size(), 2);
    const Mesh& mesh = model.meshes.at(0);
    EXPECT_EQ(colourAt(mesh, 0), orange);
    EXPECT_EQ(colourAt(mesh, 1), blue);
    EXPECT_EQ(mesh.uvs.at(mesh.triangles[1][0]), glm::vec2(0.5, 0.75));
}

TEST(Obj, AMissingLibraryIsAWarning) {
    EXPECT_THAT(warningsOf(read("a.obj", "mtllib gone.mtl\nusemtl steel\n" + obj())), HasSubstr("gone.mtl"));
}

} // namespace
} // namespace partscope::samples
