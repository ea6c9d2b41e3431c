#include "tests/io/read/model_checks.h"

#include "io/export/export_parts.h"
#include "io/read/parse/scalar.h"
#include "tests/support/shapes.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <glm/gtx/transform.hpp>

#include <sys/resource.h>

#include <csignal>

namespace partscope::samples {
namespace {

class Export : public testing::Test {
protected:
    Diagnostics write(const std::vector<ExportedPart>& parts, const QString& extension) {
        return exportParts(parts, folder.path("my model." + extension));
    }

    Model readBack(const std::vector<ExportedPart>& parts, const QString& extension) {
        write(parts, extension);
        return readModel(folder.path("my model." + extension));
    }

    ScratchFolder folder;
    Mesh box = read("box.stl", binaryStl()).meshes.at(0);
    Mesh cloud = read("box.xyz", cornerLines("@x @y @z 255 128 0 1 0 0")).meshes.at(0);
};

TEST_F(Export, PartsComeBackAsPlacedAndFacingOutward) {
    const std::vector<ExportedPart> parts{
        {"a", &box}, {"b", &box, glm::scale(glm::dvec3(-2, 1, 1))}, {"c", &box, glm::translate(glm::dvec3(0, 0, 100))}};
    for (const QString& extension : exportExtensions()) {
        const Model model = readBack(parts, extension);
        EXPECT_TRUE(hasBounds(model, {-23, 2.5, 3.5}, {34.5, 20, 130})) << qPrintable(extension);
        EXPECT_NEAR(totalsOf(model).volume, 4 * 6000, 0.1) << qPrintable(extension);
    }
}

TEST_F(Export, SurveyCoordinatesKeepTheirDigits) {
    box.origin = survey;
    for (const char* extension : {"stl", "obj", "ply", "3mf"}) {
        EXPECT_TRUE(isBox(readBack({{"box", &box}}, extension), survey)) << extension;
    }
}

TEST_F(Export, WhatLiesNearZeroCostsTheRestNoDigits) {
    const glm::dvec3 farCorner = boxMin + boxSize + survey;
    for (const char* extension : {"stl", "obj", "3mf", "glb"}) {
        const Model model = readBack({{"near", &box}, {"far", &box, glm::translate(survey)}}, extension);
        EXPECT_LT(glm::distance(totalsOf(model).bounds.max, farCorner), 1e-4) << extension;
    }
    write({{"near", &box}, {"far", &box, glm::translate(survey)}}, "ply");
    EXPECT_THAT(folder.content("my model.ply"), HasSubstr("property double x"));
    const Mesh withMiss = read("a.xyz", "0 0 0\n" + cornerLines("@x @y @z", survey)).meshes.at(0);
    for (const char* extension : {"obj", "ply"}) {
        const Model model = readBack({{"scan", &withMiss}}, extension);
        EXPECT_LT(glm::distance(totalsOf(model).bounds.max, farCorner), 1e-4) << extension;
    }
}

TEST_F(Export, AWriteThatFailsHalfWaySaysWhy) {
    rlimit before{};
    ASSERT_EQ(getrlimit(RLIMIT_FSIZE, &before), 0);
    const rlimit small{100, before.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    const std::string cause = messageOf([&] { write({{"box", &box}}, "stl"); });
    setrlimit(RLIMIT_FSIZE, &before);
    std::signal(SIGXFSZ, handler);
    EXPECT_THAT(cause, HasSubstr("too large"));
    EXPECT_EQ(folder.content("my model.stl"), "");
}

TEST_F(Export, GlbIsInMetresWithOneMeshForAllInstances) {
    box.origin = survey;
    write({{"a", &box}, {"b", &box}}, "glb");
    const std::string bytes = folder.content("my model.glb");
    ASSERT_EQ(load<std::uint32_t>(&bytes[8]), bytes.size());
    const auto json = QJsonDocument::fromJson(QByteArray(&bytes[20], load<std::int32_t>(&bytes[12])));
    EXPECT_EQ(json["meshes"].toArray().size(), 1);
    EXPECT_NEAR(json["accessors"][0]["max"][2].toDouble(), 0.0335, 1e-8);
    EXPECT_DOUBLE_EQ(json["nodes"][1]["matrix"][14].toDouble(), -survey.y / 1000);
}

TEST_F(Export, IndexedFormatsShareTheVerticesOfASoup) {
    for (const char* extension : {"obj", "ply", "3mf"}) {
        EXPECT_EQ(readBack({{"box", &box}}, extension).meshes.at(0).positions.size(), 8U) << extension;
    }
}

TEST_F(Export, ColoursOfVerticesAndFacesSurvive) {
    Mesh byFace = box;
    byFace.materials = {{.colour = orange}, {.colour = Colour{0, 0, 255}}};
    byFace.materialOfTriangle.assign(12, 1);
    byFace.materialOfTriangle[0] = 0;
    box.colours.assign(36, orange);
    for (const char* extension : {"obj", "ply", "glb", "3mf"}) {
        EXPECT_EQ(colourAt(readBack({{"box", &box}}, extension).meshes.at(0), 0), orange) << extension;
        const Mesh mesh = readBack({{"box", &byFace}}, extension).meshes.at(0);
        EXPECT_EQ(colourAt(mesh, 0), orange) << extension;
        EXPECT_EQ(colourAt(mesh, 11), byFace.materials[1].colour) << extension;
    }
    EXPECT_THAT(write({{"box", &box}}, "stl"), Contains(says("colours_not_exported", "STL")));
}

TEST_F(Export, EveryLevelOfAColourSurvivesTheLinearLightOfGlb) {
    Mesh ramp;
    for (int level = 0; level < 256; ++level) {
        const auto byte = static_cast<std::uint8_t>(level);
        ramp.positions.emplace_back(level, 0, 0);
        ramp.colours.push_back({byte, byte, byte});
    }
    EXPECT_EQ(readBack({{"ramp", &ramp}}, "glb").meshes.at(0).colours, ramp.colours);
}

TEST_F(Export, TexturesSurviveOrAreReported) {
    box.materials = {{.texture = std::make_shared<Texture>(Texture{1, 1, {orange}})}};
    box.uvs.assign(36, {0.5, 0.25});
    for (const char* extension : {"obj", "glb"}) {
        const Mesh mesh = readBack({{"box", &box}}, extension).meshes.at(0);
        EXPECT_EQ(colourAt(mesh, 0), orange) << extension;
        EXPECT_EQ(mesh.uvs.at(0), box.uvs[0]) << extension;
    }
    EXPECT_THAT(write({{"box", &box}}, "ply"), Contains(says("textures_not_exported", "PLY")));
}

TEST_F(Export, CloudsGoWhereTheFormatHasThem) {
    for (const char* extension : {"obj", "ply", "glb"}) {
        const Model model = readBack({{"scan", &cloud}}, extension);
        EXPECT_TRUE(hasBounds(model, boxMin, boxSize)) << extension;
        EXPECT_EQ(model.meshes.at(0).colours, cloud.colours) << extension;
        EXPECT_EQ(model.meshes.at(0).normals, cloud.normals) << extension;
    }
    EXPECT_THROW(write({{"scan", &cloud}}, "stl"), FileError);
    EXPECT_THAT(write({{"scan", &cloud}, {"box", &box}}, "3mf"), Contains(says("clouds_not_exported", "3MF")));
}

TEST_F(Export, NamesStayText) {
    for (const char* extension : {"obj", "3mf"}) {
        const Model model = readBack({{"零件 <\"&>\nf 1 2 3\\", &box}}, extension);
        EXPECT_TRUE(isBox(model));
        EXPECT_THAT(partNames(model), testing::ElementsAre("零件 <\"&> f 1 2 3/"));
    }
}

TEST_F(Export, AFailureLeavesTheOldFile) {
    const std::vector<ExportedPart> many(2000, {"box", &box, glm::scale(glm::dvec3(-1, 1, 1))});
    for (const QString& extension : exportExtensions()) {
        const ScratchFolder place;
        std::stop_source stop;
        const Progress progress(stop.get_token(), [&](double) { stop.request_stop(); });
        EXPECT_THROW(exportParts(many, place.write("old." + extension, "old"), Axis::Z, progress), Cancelled);
        EXPECT_EQ(place.content("old." + extension), "old");
        EXPECT_EQ(QDir(place.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
    }
    EXPECT_THAT(messageOf([&] { write({{"box", &box}}, "dwg"); }), HasSubstr("my model.dwg: "));
    EXPECT_THROW(write({}, "stl"), FileError);
}

TEST_F(Export, GlbHasYUpAndComesBackAsItLeft) {
    EXPECT_EQ(readBack({{"a", &box}}, "glb").up, Axis::Z);
    // To any other program, the key that names the old axis means nothing.
    const QString path = folder.path("my model.glb");
    test::writeFile(path, test::contentOf(path).replace("partscopeUp", "somethingUp"));
    const Model seen = readModel(path);
    EXPECT_EQ(seen.up, Axis::Y);
    EXPECT_TRUE(hasBounds(seen, {1.5, 3.5, -22.5}, {10, 30, 20}));
}

TEST_F(Export, AnOpenMeshIsWarnedOfIn3mf) {
    EXPECT_THAT(write({{"lid", &box, glm::dmat4(1), true}}, "3mf"),
                testing::ElementsAre(test::says("open_mesh_in_3mf", "lid")));
    EXPECT_TRUE(write({{"lid", &box}}, "3mf").empty());
}

} // namespace
} // namespace partscope::samples
