#include "io/import/stream/result_codec.h"

#include "tests/io/problems.h"

#include <gtest/gtest.h>

namespace partscope {
namespace {

ImportResult sample() {
    Mesh mesh{.origin = {1e7, 0, 0}, .positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, .triangles = {{0, 1, 2}}};
    mesh.materials = {{Colour{1, 2, 3, 4}}, {}};
    mesh.materialOfTriangle = {1};
    mesh.cad = CadShape{.faces = {{.concave = true, .radius = 2.5, .triangleCount = 1}},
                        .edges = {{.length = 7, .pointCount = 2}},
                        .edgePoints = {{0, 0, 0}, {1, 0, 0}},
                        .brep = std::string("a\0b", 3)};
    return {.model = {.format = "step",
                      .unit = "in",
                      .nodes = {{"装配"}, {.parent = 0}, {.parent = 1, .mesh = 0}, {.parent = 0}},
                      .meshes = {mesh},
                      .warnings = {Diagnostic("one", "One"),
                                   Diagnostic("two", "%1 %2 %3").with(2).with("零件").with(Diagnostic("why", "Why"))}},
            .images = {{.name = "wood.png"}},
            .imageUses = {{.material = 1}}};
}

TEST(ResultCodec, GivesBackWhatWasEncoded) {
    const QByteArray bytes = encodeResult(sample());
    const ImportResult result = decodeResult(bytes).value();
    EXPECT_EQ(result.model.nodes[0].name, "装配");
    EXPECT_EQ(result.model.meshes[0].cad->faces[0].radius, 2.5);
    EXPECT_EQ(result.model.meshes[0].cad->brep.size(), 3);
    EXPECT_TRUE(result.model.warnings == sample().model.warnings);
    EXPECT_EQ(encodeResult(result), bytes);
}

TEST(ResultCodec, RefusesEveryTruncationAndAnythingExtra) {
    const QByteArray bytes = encodeResult(sample());
    for (qsizetype size = 0; size < bytes.size(); ++size) {
        EXPECT_FALSE(decodeResult(bytes.first(size))) << size;
    }
    EXPECT_FALSE(decodeResult(bytes + 'x'));
}

TEST(ResultCodec, AChangedByteIsRefusedOrReadAsItStands) {
    const QByteArray bytes = encodeResult(sample());
    for (qsizetype at = 0; at < bytes.size(); ++at) {
        QByteArray changed = bytes;
        changed[at] = '\x7f';
        if (const std::optional<ImportResult> result = decodeResult(changed)) {
            EXPECT_EQ(encodeResult(*result).size(), bytes.size()) << at;
        }
    }
}

TEST(ResultCodec, RefusesADiagnosticWhoseTextWouldHaveNoBound) {
    const Diagnostic plain("plain", "%1");
    Diagnostic deep = plain;
    for (int level = 0; level < 100; ++level) {
        deep = Diagnostic(plain).with(deep);
    }
    Diagnostic wide = plain;
    wide.causes.assign(20'000, plain);
    Diagnostic wordy = plain;
    wordy.arguments.resize(10);
    EXPECT_TRUE(decodeFailure(encodeFailure(plain)) == plain);
    for (const Diagnostic& bad :
         {deep, wide, wordy, Diagnostic("twice", "%1 %1"), Diagnostic("long", std::string(5000, 'x'))}) {
        EXPECT_FALSE(decodeFailure(encodeFailure(bad)).has_value());
        ImportResult result = sample();
        result.model.warnings.push_back(bad);
        EXPECT_FALSE(decodeResult(encodeResult(result)));
    }
}

TEST(ResultCodec, CutsALongQuotationShort) {
    const QByteArray bytes = encodeFailure(Diagnostic("quote", "%1").with(std::string(1'000'000, 'x')));
    EXPECT_EQ(std::get<std::string>(decodeFailure(bytes).value().arguments.at(0)), std::string(2000, 'x'));
}

TEST(ResultCodec, RefusesIndicesOutOfRangeAndTreesOutOfOrder) {
    const std::vector<void (*)(ImportResult&)> faults{
        [](ImportResult& result) { result.model.meshes[0].triangles[0][2] = 3; },
        [](ImportResult& result) { result.model.meshes[0].normals.resize(2); },
        [](ImportResult& result) { result.model.meshes[0].materialOfTriangle[0] = 2; },
        [](ImportResult& result) { result.model.meshes[0].cad->faces[0].firstTriangle = 0xffffffff; },
        [](ImportResult& result) { result.model.meshes[0].cad->edges[0].pointCount = 3; },
        [](ImportResult& result) { result.model.nodes[2].mesh = 1; },
        [](ImportResult& result) { result.model.nodes[1].parent = 1; },
        [](ImportResult& result) { result.model.nodes.push_back({.parent = 1}); },
        [](ImportResult& result) { result.images[0].decoded.width = result.images[0].decoded.height = 2; },
        [](ImportResult& result) { result.imageUses[0].image = 1; },
    };
    for (std::size_t index = 0; index < faults.size(); ++index) {
        ImportResult result = sample();
        faults[index](result);
        EXPECT_FALSE(decodeResult(encodeResult(result))) << index;
    }
}

} // namespace
} // namespace partscope
