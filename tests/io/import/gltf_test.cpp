#include "tests/io/import/import_fixture.h"

#include <QBuffer>
#include <QImage>

#include <meshoptimizer.h>
#include <sys/stat.h>

namespace partscope::importing {
namespace {

/// The corners of a tetrahedron, its outward faces, and texture coordinates.
QByteArray buffer() {
    const std::array<float, 12> positions{0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 3};
    const std::array<std::uint32_t, 12> indices{0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3};
    const std::array<float, 8> uvs{0, 0, 1, 0, 0, 1, 0.25F, 0.75F};
    const auto bytes = [](const auto& array) {
        return QByteArray(reinterpret_cast<const char*>(array.data()), sizeof array);
    };
    return bytes(positions) + bytes(indices) + bytes(uvs);
}

struct Gltf {
    QByteArray nodes = R"({"mesh": 0})";
    QByteArray primitives = R"({"attributes": {"POSITION": 0}, "indices": 1})";
    /// More members of the top object, each followed by a comma.
    QByteArray more;
    QByteArray uri = "data:application/octet-stream;base64," + buffer().toBase64();

    /// Accessor 1 has all four faces, 2 and 3 two each.
    [[nodiscard]] QByteArray text() const {
        return R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [)" + nodes +
               R"(], "meshes": [{"primitives": [)" + primitives + "]}]," + more + R"(
            "buffers": [{"byteLength": 128)" +
               (uri.isEmpty() ? QByteArray() : R"(, "uri": ")" + uri + '"') + R"(}],
            "bufferViews": [{"buffer": 0, "byteLength": 128}],
            "accessors": [
                {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
                {"bufferView": 0, "byteOffset": 48, "componentType": 5125, "count": 12, "type": "SCALAR"},
                {"bufferView": 0, "byteOffset": 48, "componentType": 5125, "count": 6, "type": "SCALAR"},
                {"bufferView": 0, "byteOffset": 72, "componentType": 5125, "count": 6, "type": "SCALAR"},
                {"bufferView": 0, "byteOffset": 96, "componentType": 5126, "count": 4, "type": "VEC2"}]})";
    }
};

/// The JSON chunk's length is `misalignment` more than a multiple of four.
QByteArray glb(int misalignment = 0) {
    QByteArray json = Gltf{.uri = {}}.text();
    json.append(4 - json.size() % 4 + misalignment, ' ');
    const auto number = [](qsizetype value) {
        const auto little = static_cast<quint32>(value);
        return QByteArray(reinterpret_cast<const char*>(&little), 4);
    };
    const QByteArray chunks = number(json.size()) + "JSON" + json + number(128) + QByteArray("BIN\0", 4) + buffer();
    return "glTF" + number(2) + number(12 + chunks.size()) + chunks;
}

Gltf textured(const QByteArray& image, const QByteArray& alphaMode = "OPAQUE", const QByteArray& transform = "") {
    return {.primitives = R"({"attributes": {"POSITION": 0, "TEXCOORD_0": 4}, "indices": 1, "material": 0})",
            .more = R"("extensionsUsed": ["KHR_texture_transform"], "images": [{"uri": ")" + image +
                    R"("}], "textures": [{"source": 0}], "materials": [{"alphaMode": ")" + alphaMode +
                    R"(", "pbrMetallicRoughness": {"baseColorTexture": {"index": 0,
                    "extensions": {"KHR_texture_transform": {)" +
                    transform + "}}}}}],"};
}

/// Opaque red above half-transparent blue.
QByteArray png() {
    QImage image(1, 2, QImage::Format_ARGB32);
    image.setPixel(0, 0, 0xffff0000);
    image.setPixel(0, 1, 0x800000ff);
    QBuffer file;
    image.save(&file, "png");
    return file.data();
}

using GltfImport = ImportTest;

TEST_F(GltfImport, IsInMetresWithYUpAndNotRotated) {
    const Model model = import(Gltf().text(), "gltf");
    EXPECT_EQ(model.unit, "m");
    EXPECT_EQ(model.up, Axis::Y);
    EXPECT_TRUE(near(totalsOf(model).bounds.max, {1000, 2000, 3000}));
    EXPECT_DOUBLE_EQ(totalsOf(model).volume, 1e9);
    EXPECT_FALSE(model.meshes[0].materials.at(0).colour);
    EXPECT_EQ(warningsOf(model), "");
}

TEST_F(GltfImport, InstancesShareAMeshAndEmptyBranchesAreLeftOut) {
    const Model model = import(Gltf{.nodes = R"({"name": "架", "children": [1, 2, 3], "translation": [0, 1, 0]},
        {"mesh": 0}, {"name": "lamp"}, {"mesh": 0, "translation": [5, 0, 0]})"}
                                   .text(),
                               "gltf");
    ASSERT_EQ(model.nodes.size(), 3);
    EXPECT_EQ(model.nodes[0].name, "架");
    EXPECT_EQ(model.meshes.size(), 1);
    EXPECT_TRUE(near(totalsOf(model).bounds.max, {6000, 3000, 3000}));
}

TEST_F(GltfImport, PrimitivesBecomeOneMeshWithSrgbMaterials) {
    const Gltf file{.primitives = R"({"attributes": {"POSITION": 0}, "indices": 2, "material": 0},
                                     {"attributes": {"POSITION": 0}, "indices": 3, "material": 1})",
                    .more = R"("materials": [{"pbrMetallicRoughness": {"baseColorFactor": [0.5, 0, 1, 0.2]}},
                        {"alphaMode": "BLEND", "pbrMetallicRoughness": {"baseColorFactor": [0, 1, 0, 0.2]}}],)"};
    const Model model = import(file.text(), "gltf");
    ASSERT_EQ(model.meshes.size(), 1);
    const Mesh& mesh = model.meshes[0];
    EXPECT_THAT(mesh.materialOfTriangle, testing::ElementsAre(0, 0, 1, 1));
    EXPECT_EQ(mesh.materials.at(0).colour, (Colour{188, 0, 255, 255}));
    EXPECT_EQ(mesh.materials.at(1).colour, (Colour{0, 255, 0, 51}));
    EXPECT_DOUBLE_EQ(totalsOf(model).volume, 1e9);
}

TEST_F(GltfImport, AnEmbeddedTextureKeepsItsTopLeftOriginAndAlphaMode) {
    const QByteArray image = "data:image/png;base64," + png().toBase64();
    const Mesh mesh = import(textured(image).text(), "gltf").meshes[0];
    ASSERT_TRUE(mesh.materials.at(0).texture);
    EXPECT_EQ(mesh.materials[0].texture->pixels[0], (Colour{255, 0, 0, 255}));
    EXPECT_EQ(mesh.uvs.at(3), glm::vec2(0.25, 0.75));
    EXPECT_FALSE(mesh.materials[0].textureHasAlpha);
    EXPECT_TRUE(import(textured(image, "BLEND").text(), "gltf").meshes[0].materials[0].textureHasAlpha);
}

TEST_F(GltfImport, ATextureTransformScalesThenTurnsThenShifts) {
    write("a.png", png());
    const Gltf file = textured("a.png", "OPAQUE", R"("offset": [1, 2], "scale": [2, 3], "rotation": 1.57079633)");
    const glm::vec2 uv = import(file.text(), "gltf").meshes[0].uvs.at(3);
    EXPECT_TRUE(near({uv, 0}, {1 + 3 * 0.75, 2 - 2 * 0.25, 0}, 1e-5));
}

TEST_F(GltfImport, FilesBesideItAreFoundInAnyLetterCase) {
    const QStringList companions{write("Data.BIN", buffer()), write("oak wood.PNG", png())};
    Gltf file = textured("oak%20wood.png");
    file.uri = "data.bin";
    const Model model = import(file.text(), "gltf");
    EXPECT_TRUE(model.meshes[0].materials[0].texture);
    EXPECT_EQ(model.companions, companions);
}

TEST_F(GltfImport, AMissingTextureIsAWarning) {
    EXPECT_THAT(warningsOf(import(textured("gone.png").text(), "gltf")), HasSubstr("gone.png"));
}

TEST_F(GltfImport, ABufferThatIsNoRegularFileIsNotOpened) {
    ASSERT_EQ(mkfifo(qPrintable(path("pipe.bin")), 0600), 0);
    EXPECT_THAT(refusal(Gltf{.uri = "pipe.bin"}.text(), "gltf"), HasSubstr("pipe.bin"));
}

TEST_F(GltfImport, PointsAreACloudAndLinesAWarning) {
    const Model model = import(Gltf{.primitives = R"({"attributes": {"POSITION": 0}, "mode": 0},
        {"attributes": {"POSITION": 0}, "mode": 1})"}
                                   .text(),
                               "gltf");
    EXPECT_TRUE(model.meshes.at(0).isCloud());
    EXPECT_EQ(model.meshes[0].positions.size(), 4);
    EXPECT_THAT(model.warnings, Contains(says("lines_skipped", 2.0)));
}

TEST_F(GltfImport, FacesWithIndicesOutOfRangeAreReported) {
    const QByteArray text = Gltf().text().replace(R"("count": 4, "type": "VEC3")", R"("count": 3, "type": "VEC3")");
    EXPECT_THAT(warningsOf(import(text, "gltf")), HasSubstr("out-of-range"));
}

TEST_F(GltfImport, ACyclicTreeIsRefused) {
    EXPECT_THAT(refusal(Gltf{.nodes = R"({"mesh": 0, "children": [0]})"}.text(), "gltf"), HasSubstr("itself"));
}

TEST_F(GltfImport, ExtensionsThatChangeTheGeometryAreNeverIgnored) {
    const auto with = [](const QByteArray& list, const QByteArray& name) {
        return Gltf{.more = '"' + list + R"(": [")" + name + R"("],)"}.text();
    };
    EXPECT_THAT(refusal(with("extensionsRequired", "EXT_warp"), "gltf"), HasSubstr("EXT_warp"));
    EXPECT_EQ(refusal(with("extensionsRequired", "KHR_materials_unlit"), "gltf"), "");
}

TEST_F(GltfImport, EachInstanceOfANodeIsPlaced) {
    const Gltf file{
        .nodes = R"({"mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0}}}})"};
    const Model model = import(file.text(), "gltf");
    EXPECT_EQ(model.meshes.size(), 1U);
    EXPECT_TRUE(near(totalsOf(model).bounds.size(), {2000, 4000, 6000}));
}

TEST_F(GltfImport, DefaultMorphWeightsAreApplied) {
    const Gltf file{.nodes = R"({"mesh": 0, "weights": [0.5]})",
                    .primitives = R"({"attributes": {"POSITION": 0}, "indices": 1, "targets": [{"POSITION": 0}]})"};
    EXPECT_TRUE(near(totalsOf(import(file.text(), "gltf")).bounds.size(), {1500, 3000, 4500}));
}

/// With one more buffer, and a view of it. The new accessors are numbered from 5.
QByteArray withData(const Gltf& file, const QByteArray& bytes, const QByteArray& view, const QByteArray& accessors) {
    return file.text()
        .replace(R"("VEC2"}]})", R"("VEC2"},)" + accessors + "]}")
        .replace(R"({"buffer": 0, "byteLength": 128}])", R"({"buffer": 0, "byteLength": 128},)" + view + ']')
        .replace(file.uri + "\"}", file.uri + R"("}, {"byteLength": )" + QByteArray::number(bytes.size()) +
                                       R"(, "uri": "data:application/octet-stream;base64,)" + bytes.toBase64() + "\"}");
}

TEST_F(GltfImport, ASkinnedMeshIsWhereItsJointsPutIt) {
    const Gltf file{
        .nodes =
            R"({"scale": [9, 9, 9], "children": [1, 2]}, {"mesh": 0, "skin": 0, "scale": [5, 5, 5]}, {"scale": [2, 1, 1]})",
        .primitives = R"({"attributes": {"POSITION": 0, "JOINTS_0": 5, "WEIGHTS_0": 6}, "indices": 1})",
        .more = R"("skins": [{"joints": [2]}],)"};
    const QByteArray text = withData(file, QByteArray(16, 0) + QByteArray("\xff\0\0\0", 4).repeated(4),
                                     R"({"buffer": 1, "byteLength": 32})",
                                     R"({"bufferView": 1, "componentType": 5121, "count": 4, "type": "VEC4"},
           {"bufferView": 1, "byteOffset": 16, "componentType": 5121, "normalized": true, "count": 4, "type": "VEC4"})");
    EXPECT_TRUE(near(totalsOf(import(text, "gltf")).bounds.size(), {18000, 18000, 27000}, 0.01));
}

TEST_F(GltfImport, QuantizedAndCompressedPositionsAreUnpacked) {
    const std::array<std::int16_t, 16> corners{0, 0, 0, 0, 4, 0, 0, 0, 0, 5, 0, 0, 0, 0, -6, 0};
    QByteArray packed(static_cast<qsizetype>(meshopt_encodeVertexBufferBound(4, 8)), 0);
    packed.resize(static_cast<qsizetype>(meshopt_encodeVertexBuffer(reinterpret_cast<unsigned char*>(packed.data()),
                                                                    static_cast<std::size_t>(packed.size()),
                                                                    corners.data(), 4, 8)));
    const Gltf file{.primitives = R"({"attributes": {"POSITION": 5}, "indices": 1})",
                    .more = R"("extensionsRequired": ["KHR_mesh_quantization", "EXT_meshopt_compression"],)"};
    const auto textWith = [&](const QByteArray& bytes) {
        return withData(file, bytes,
                        R"({"buffer": 1, "byteLength": 32, "byteStride": 8, "extensions": {"EXT_meshopt_compression":
            {"buffer": 1, "byteStride": 8, "count": 4, "mode": "ATTRIBUTES", "byteLength": )" +
                            QByteArray::number(bytes.size()) + "}}}",
                        R"({"bufferView": 1, "componentType": 5122, "count": 4, "type": "VEC3"})");
    };
    EXPECT_TRUE(near(totalsOf(import(textWith(packed), "gltf")).bounds.size(), {4000, 5000, 6000}));
    EXPECT_THAT(refusal(textWith(packed.left(10)), "gltf"), HasSubstr("damaged"));
}

TEST_F(GltfImport, TheFormatOutranksTheExtension) {
    EXPECT_EQ(totalsOf(importModel(write("part.fbx", glb()), "glb", {})).triangles, 4);
}

TEST_F(GltfImport, AGlbWithoutPaddingOpens) {
    for (int misalignment = 1; misalignment < 4; ++misalignment) {
        EXPECT_DOUBLE_EQ(totalsOf(import(glb(misalignment), "glb")).volume, 1e9);
    }
}

TEST_F(GltfImport, TruncationIsNeverSilent) {
    expectNoSilentLoss(Gltf().text(), "gltf", 40);
    expectNoSilentLoss(glb(), "glb", 40);
}

TEST_F(GltfImport, NodesFarFromZeroKeepTheirDigits) {
    const Gltf gltf{.nodes = R"({"children": [1], "translation": [500000.1234, 0, 0], "rotation": [0, 0, 1, 0]},
                                {"mesh": 0, "translation": [0, 4000000.1234, 0], "scale": [1, 1, 2]})"};
    EXPECT_TRUE(near(totalsOf(import(gltf.text(), "gltf")).bounds.max, {500'000'123.4, -4'000'000'123.4, 6000}, 1e-4));
}

} // namespace
} // namespace partscope::importing
