#include "tests/io/read/model_checks.h"

#include <QByteArray>

#include <zlib.h>

namespace partscope::samples {
namespace {

std::string vrml(const std::string& nodes) {
    return "#VRML V2.0 utf8\n" + nodes;
}

TEST(Vrml, IsInMetresWithYUpAmongAllThatIsNotGeometry) {
    const Model model =
        read("a.wrl", vrml(R"(WorldInfo { title "a } \" #" } PROTO P [ field SFBool b TRUE ] { Group {} }
        DEF T TimeSensor { loop TRUE } Script { field SFFloat f 1 url "x" } ROUTE T.time TO T.set_time # note
        )" + vrmlShape()));
    EXPECT_TRUE(hasBounds(model, boxMin, boxSize));
    EXPECT_NEAR(totalsOf(model).volume, 6000, 0.01);
    EXPECT_EQ(model.up, Axis::Y);
    EXPECT_EQ(warningsOf(model), "");
}

TEST(Vrml, KiCadsPartsAreInTenthsOfAnInch) {
    const Model model = read("a.wrl", vrml("#kicad StepUp wrl exported\nShape { geometry Box { size 1 2 3 } }"));
    EXPECT_TRUE(hasBounds(model, -1.27 * glm::dvec3(1, 2, 3), 2.54 * glm::dvec3(1, 2, 3)));
}

TEST(Vrml, AGroupThatIsUsedAgainSharesItsMeshAndAHiddenChoiceIsLeftOut) {
    const Model model = read("a.wrl", vrml("Switch { choice DEF G Group { children " + vrmlShape() +
                                           "} } Transform { translation 1 0 0 children [USE G] } Transform { center 1 "
                                           "0 0 rotation 0 0 1 3.14159265359 scale 1 1 2 children USE G }"));
    EXPECT_EQ(model.meshes.size(), 1U);
    EXPECT_TRUE(hasBounds(model, {1001.5, -22.5, 3.5}, {997, 45, 63.5}));
}

TEST(Vrml, WhatIsNotReadIsNamed) {
    EXPECT_THAT(
        warningsOf(read("a.wrl", vrml(vrmlShape() + "Shape { geometry Extrusion {} } Inline { url \"b.wrl\" }"))),
        testing::AllOf(HasSubstr("Extrusion"), HasSubstr("Inline")));
    EXPECT_THAT(refusal("a.wrl", vrml(repeated("Group { children ", 100'000))), HasSubstr("200"));
}

TEST(Vrml, MayBeInGzip) {
    const std::string text = vrml(vrmlShape());
    // Qt puts a length and zlib's own frame around the same stream.
    const QByteArray deflated = qCompress(QByteArray::fromStdString(text));
    const auto crc = static_cast<std::uint32_t>(
        crc32(0, reinterpret_cast<const Bytef*>(text.data()), static_cast<uInt>(text.size())));
    const std::string gzip = "\x1f\x8b\x08" + std::string(7, 0) + deflated.sliced(6).chopped(4).toStdString() +
                             bytesOf(crc) + bytesOf(static_cast<std::uint32_t>(text.size()));
    EXPECT_TRUE(hasBounds(read("a.wrz", gzip), boxMin, boxSize));
}

} // namespace
} // namespace partscope::samples
