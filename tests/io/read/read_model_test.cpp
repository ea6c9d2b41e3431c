#include "tests/io/read/model_checks.h"

#include "io/read/input_file.h"
#include "io/read/validate.h"

#include <sys/stat.h>

namespace partscope::samples {
namespace {

TEST(ReadModel, ContentDecidesOverTheExtension) {
    EXPECT_EQ(read("零件 1.STL", binaryStl()).format, "stl");
    EXPECT_EQ(read("a.ply", binaryStl()).format, "stl");
    EXPECT_EQ(read("a.txt", textStl()).format, "stl");
    EXPECT_EQ(read("a.step", textPly()).format, "ply");
    EXPECT_EQ(read("a.stl", obj()).format, "obj");
    EXPECT_EQ(read("a.xml", amf()).format, "amf");
    EXPECT_EQ(read("a.dat", cornerLines("@x @y @z")).format, "xyz");
}

TEST(ReadModel, SaysWhatAFileIsInsteadOfAModel) {
    EXPECT_THAT(refusal("a.stl", ""), HasSubstr("empty"));
    EXPECT_THAT(refusal("a.stl", "\n<!DOCTYPE html><html>Sign in</html>"), HasSubstr("web page"));
    EXPECT_THAT(refusal("a.stl", "version https://git-lfs.github.com/spec/v1\n"), HasSubstr("LFS"));
    EXPECT_THAT(refusal("a.stl", zip({{"a.stl", binaryStl()}})), HasSubstr("Unpack"));
    EXPECT_THAT(refusal("a.obj", png(orange)), HasSubstr("PNG"));
    EXPECT_THAT(refusal("a.ply", "Dear colleague"), HasSubstr("not PLY"));
    EXPECT_THAT(refusal("a.txt", "Dear colleague"), HasSubstr("not a table"));
    EXPECT_THAT(refusal("a.obj", "# nothing\n"), HasSubstr("no triangles or points"));
}

TEST(ReadModel, RowsOfNumbersInOtherFormatsAreNoCloud) {
    const std::string points = cornerLines("@x @y @z");
    EXPECT_THAT(refusal("a.wrl", "#VRML V1.0 ascii\npoint [\n" + points), HasSubstr("VRML"));
    EXPECT_THAT(refusal("a.vtk", "# vtk DataFile Version 3.0\n" + points), HasSubstr("VTK"));
    EXPECT_THAT(refusal("a.inp", "*NODE\n" + cornerLines("@n, @x, @y, @z")), HasSubstr("Abaqus"));
    EXPECT_THAT(refusal("a.asc", "ncols 3\nnrows 8\ncellsize 1\n" + points), HasSubstr("ESRI"));
    EXPECT_THAT(refusal("a.ptx", "1\n8\n" + repeated("0 0 1\n", 4) + repeated("0 0 0 1\n", 4) + points),
                HasSubstr("PTX"));
    EXPECT_THAT(refusal("a.dat", points + "faces\n" + triangleLines("@a @b @c")), HasSubstr("not in a supported"));
    EXPECT_THAT(refusal("a.dat", points + triangleLines("3 @a @b @c")), HasSubstr("not in a supported"));
    EXPECT_TRUE(isBoxCloud(read("a.dat", "# scan\nX Y Z\n" + points)));
}

TEST(ReadModel, ImportedFormatsAreKnownWithoutTheirExtension) {
    const Model model =
        read("drawing", replaced("0 SECTION 2 ENTITIES 0 3DFACE 10 0 20 0 30 0 11 2 21 0 31 0 12 2 22 3 32 0 "
                                 "13 0 23 3 33 0 0 ENDSEC 0 EOF ",
                                 " ", "\n"));
    EXPECT_EQ(model.format, "dxf");
    EXPECT_NEAR(totalsOf(model).area, 6, 1e-6);
}

TEST(ReadModel, ReadsOnlyRegularFiles) {
    const ScratchFolder folder;
    ASSERT_EQ(mkfifo(qPrintable(folder.path("pipe.stl")), 0600), 0);
    EXPECT_THAT(messageOf([&] { readModel(folder.path("pipe.stl")); }), HasSubstr("regular"));
    EXPECT_THAT(messageOf([&] { readModel(folder.path()); }), HasSubstr("folder"));
    EXPECT_THAT(messageOf([&] { readModel(folder.path("x.stl")); }), HasSubstr("no such"));
}

TEST(ReadModel, AFileThatShrinksWhileOpenIsAnError) {
    const ScratchFolder folder;
    const InputFile file(folder.write("a.stl", binaryStl()));
    QFile::resize(file.path(), 100);
    EXPECT_THAT(messageOf([&] { std::ignore = file.readUpTo(84, 600); }), HasSubstr("changed"));
}

TEST(ReadModel, StopsWhenCancelledHalfWay) {
    const ScratchFolder folder;
    std::stop_source stop;
    const Progress progress(stop.get_token(), [&](double fraction) { fraction > 0 && stop.request_stop(); });
    EXPECT_THROW(readModel(folder.write("a.obj", repeated(obj(), 10'000)), progress), Cancelled);
}

Model oneTriangle() {
    return {.nodes = {{.mesh = 0}},
            .meshes = {{.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, .triangles = {{0, 1, 2}}}}};
}

TEST(Validation, RefusesWhatBreaksTheRulesOfAModel) {
    const std::vector<std::function<void(Model&)>> faults{
        [](Model& model) { model.meshes[0].triangles[0][2] = 3; },
        [](Model& model) { model.meshes[0].colours.resize(2); },
        [](Model& model) { model.meshes[0].materialOfTriangle = {0}; },
        [](Model& model) { model.nodes[0].mesh = 1; },
        [](Model& model) { model.nodes[0].transform[3][0] = NAN; },
        [](Model& model) { model.nodes.push_back({.parent = 1}); },
        [](Model& model) { model.nodes.clear(); }};
    EXPECT_NO_THROW(validated(oneTriangle()));
    for (const auto& fault : faults) {
        Model model = oneTriangle();
        fault(model);
        EXPECT_THROW(validated(model), FileError) << &fault - faults.data();
    }
}

TEST(Validation, DropsEmptyPartsAndUnusedVertices) {
    Model model = oneTriangle();
    model.meshes[0].positions.emplace_back(99, 99, 99);
    model.meshes.insert(model.meshes.begin(), Mesh());
    model.nodes = {
        {}, {.name = "empty", .parent = 0, .mesh = 0}, {.parent = 0}, {.name = "full", .parent = 2, .mesh = 1}};
    model = validated(model);
    EXPECT_THAT(partNames(model), testing::ElementsAre("full"));
    EXPECT_EQ(model.nodes.size(), 3U);
    EXPECT_TRUE(hasBounds(model, {0, 0, 0}, {1, 1, 0}));
}

TEST(Validation, KeepsOnlyNormalsThatAgreeWithTheWinding) {
    for (const float z : {2.0F, 0.0F, -1.0F}) {
        Model model = oneTriangle();
        model.meshes[0].normals.assign(3, {0, 0, z});
        EXPECT_EQ(validated(model).meshes[0].normals, std::vector<glm::vec3>(z > 0 ? 3 : 0, {0, 0, 1}));
    }
}

} // namespace
} // namespace partscope::samples
