#include "geometry/body.h"
#include "tests/io/read/model_checks.h"

namespace partscope::samples {
namespace {

std::string boxObject(int id, const std::string& attributes = {}, const std::string& triangleAttributes = {}) {
    return "<object id='" + std::to_string(id) + "' " + attributes + ">" + mesh3mf(triangleAttributes) + "</object>";
}

std::string assembly(int id, const std::string& components) {
    return "<object id='" + std::to_string(id) + "'><components>" + components + "</components></object>";
}

std::string component(int id, const std::string& attributes = {}) {
    return "<component objectid='" + std::to_string(id) + "' " + attributes + "/>";
}

std::string withItem1(const std::string& resources, const Entries& more = {}) {
    return package3mf(model3mf(resources, "<item objectid='1'/>"), more);
}

TEST(ThreeMf, UnitsAndNestedTransformsLeadToMillimetres) {
    const std::string objects = boxObject(1) + assembly(2, component(1, "transform='0 1 0 -1 0 0 0 0 1 0 0 0'"));
    const Model model = read(
        "a.3mf", package3mf(model3mf(objects, "<item objectid='2' transform='1 0 0 0 1 0 0 0 1 100 0 0'/>", "inch")));
    EXPECT_EQ(model.unit, "in");
    EXPECT_TRUE(hasBounds(model, 25.4 * glm::dvec3(77.5, 1.5, 3.5), 25.4 * glm::dvec3(20, 10, 30)));
}

TEST(ThreeMf, ObjectsInOtherPartsAreSharedByTheirInstances) {
    const Model model =
        read("a.3mf", withItem1(assembly(1, repeated(component(1, "p:path='/3D/Objects/A%20b.model'"), 2)),
                                {{"3D/Objects/a b.model", model3mf(boxObject(1, "name='零件'"), "")}}));
    EXPECT_THAT(partNames(model), testing::ElementsAre("零件", "零件"));
    EXPECT_EQ(model.meshes.size(), 1U);
}

TEST(ThreeMf, ResourcesMayComeInSeveralElements) {
    EXPECT_TRUE(isBox(read("a.3mf", withItem1(boxObject(2) + "</resources><resources>" + assembly(1, component(2))))));
}

TEST(ThreeMf, LongListsAreReadWhole) {
    const std::string triangles = triangleLines("<triangle v1='@a' v2='@b' v3='@c' />");
    for (const std::string comment : {"", "<!-- <triangle/> -->"}) {
        const std::string object = replaced(boxObject(1), triangles, repeated(triangles + comment, 1000));
        EXPECT_NEAR(totalsOf(read("a.3mf", withItem1(object))).volume, 1000 * 6000.0, 1);
    }
}

TEST(ThreeMf, ColoursComeFromObjectsTrianglesCornersAndTextures) {
    const std::string groups =
        "<basematerials id='5'><base displaycolor='#000000'/><base displaycolor='#FF800000'/></basematerials>"
        "<m:colorgroup id='6'><m:color color='#0000FF'/><m:color color='#ff8000'/></m:colorgroup>"
        "<m:texture2d id='7' path='/skin.png'/>"
        "<m:texture2dgroup id='8' texid='7'><m:tex2coord u='0' v='1'/></m:texture2dgroup>"
        "<m:multiproperties id='9' pids='5 6'><m:multi pindices='0 1'/></m:multiproperties>";
    for (const std::string& object : {boxObject(1, "pid='5' pindex='1'"), boxObject(1, "pid='5' pindex='0'", "p1='1'"),
                                      boxObject(1, "", "pid='6' p1='0' p2='0' p3='1'"),
                                      boxObject(1, "", "pid='8' p1='0'"), boxObject(1, "pid='9' pindex='0'")}) {
        const Model model = read("a.3mf", withItem1(groups + object, {{"skin.png", png(orange)}}));
        EXPECT_TRUE(isBox(model));
        EXPECT_EQ(colourAt(model.meshes[0], 5, 2), orange) << object.substr(0, 40);
    }
}

void expectOnlyTheBody(const Model& model, std::size_t triangles) {
    EXPECT_THAT(partNames(model), testing::ElementsAre("body"));
    EXPECT_EQ(totalsOf(model).triangles, triangles);
    EXPECT_THAT(model.warnings, Contains(says("printing_aids_skipped", 1.0)));
}

TEST(ThreeMf, PrusaSlicerModifiersAreLeftOut) {
    const std::string settings =
        "<config><object id='1'><metadata key='name' value='body'/>"
        "<volume firstid='0' lastid='3'><metadata key='volume_type' value='SupportBlocker'/></volume>"
        "<volume firstid='4' lastid='11'><metadata key='volume_type' value='ModelPart'/></volume>"
        "</object></config>";
    expectOnlyTheBody(read("a.3mf", withItem1(boxObject(1), {{"Metadata/Slic3r_PE_model.config", settings}})), 8);
}

TEST(ThreeMf, BambuAndOrcaModifiersAreLeftOut) {
    const std::string settings = "<config><object id='1'><part id='2' subtype='modifier_part'/>"
                                 "<part id='3' subtype='normal_part'><metadata key='name' value='body'/></part>"
                                 "</object></config>";
    expectOnlyTheBody(read("a.3mf", withItem1(boxObject(2) + boxObject(3) + assembly(1, component(2) + component(3)),
                                              {{"Metadata/model_settings.config", settings}})),
                      12);
}

TEST(ThreeMf, CuraBlockersAreLeftOut) {
    const std::string blocker =
        replaced(boxObject(2), "<mesh>",
                 "<metadatagroup><metadata name='cura:anti_overhang_mesh'>True</metadata></metadatagroup><mesh>");
    expectOnlyTheBody(
        read("a.3mf", withItem1(blocker + boxObject(3, "name='body'") + assembly(1, component(2) + component(3)))), 12);
}

TEST(ThreeMf, EndlessAssembliesAreRefused) {
    EXPECT_THAT(refusal("a.3mf", withItem1(assembly(1, component(2)) + assembly(2, component(1)))),
                HasSubstr("contains itself"));
    const auto chain = [](int length, int copies) {
        std::string objects = boxObject(length);
        for (int id = 1; id < length; ++id) {
            objects += assembly(id, repeated(component(id + 1), copies));
        }
        return withItem1(objects);
    };
    EXPECT_THAT(refusal("a.3mf", chain(80, 2)), HasSubstr("parts"));
    EXPECT_THAT(refusal("a.3mf", chain(5000, 1)), HasSubstr("nested"));
    EXPECT_THAT(problem("a.3mf", withItem1(assembly(1, component(7)))), says("missing_element", "object 7"));
}

TEST(ThreeMf, AnArchiveIsHeldToItsSize) {
    const std::string bytes = zip({{"3D/3dmodel.model", model3mf(boxObject(1), "<item objectid='1'/>")}});
    const auto declaring = [&](std::uint32_t size) {
        return std::string(bytes).replace(bytes.rfind("PK\1\2") + 24, 4, bytesOf(size));
    };
    EXPECT_TRUE(isBox(read("a.3mf", bytes)));
    EXPECT_THAT(refusal("a.3mf", declaring(4'000'000'000)), HasSubstr("expands"));
    EXPECT_THAT(refusal("a.3mf", declaring(100)), HasSubstr("damaged"));
}

TEST(Amf, PlainAndZippedGiveTheSameColouredBox) {
    const std::string text = amf("", "<material id='5'><color><r>1</r><g>0.502</g><b>0</b></color></material>");
    for (const std::string& bytes : {text, zip({{"box.amf", text}})}) {
        const Model model = read("a.amf", bytes);
        EXPECT_TRUE(isBox(model));
        EXPECT_THAT(partNames(model), testing::ElementsAre("box"));
        EXPECT_EQ(colourAt(model.meshes[0], 0), orange);
    }
}

TEST(Amf, ConstellationsTurnAboutXThenZAndThenMove) {
    const Model model =
        read("a.amf", amf("unit='meter'", "<constellation id='2'><instance objectid='1'><deltax>100</deltax>"
                                          "<rx>90</rx><rz>90</rz></instance></constellation>"));
    EXPECT_TRUE(hasBounds(model, {103'500, 1500, 2500}, {30'000, 10'000, 20'000}));
    EXPECT_THAT(refusal("a.amf", amf("", "<constellation id='2'><instance objectid='2'/></constellation>")),
                HasSubstr("contains itself"));
}

TEST(Package, DamagedSlicerSettingsCostOnlyAWarning) {
    const std::string model = model3mf("<object id='1'>" + mesh3mf() + "</object>", "<item objectid='1'/>");
    const Model opened = read("a.3mf", package3mf(model, {{"Metadata/model_settings.config", "<config><object"}}));
    EXPECT_NEAR(totalsOf(opened).volume, 6000, 1e-6);
    EXPECT_THAT(warningsOf(opened), HasSubstr("settings are damaged"));
}

TEST(Package, ASlicedFileSaysThatItHoldsOnlyGcode) {
    EXPECT_THAT(refusal("a.3mf", package3mf(model3mf("", ""), {{"Metadata/plate_1.gcode", "G28"}})),
                HasSubstr("G-code"));
}

TEST(Package, CurvedEdgesOfAmfAreNamedAsIgnored) {
    for (const char* ending : {"<edge><v1>0</v1></edge></vertices>", "</vertices><edge><v1>0</v1></edge>"}) {
        EXPECT_THAT(warningsOf(read("a.amf", replaced(amf(), "</vertices>", ending))), HasSubstr("curvature"));
    }
}

TEST(ThreeMf, VolumesThatOverlapAreOnePartAndThoseThatTouchAreNot) {
    const auto withShift = [](const std::string& shift) {
        const std::string parts =
            component(2) + "<component objectid='3' transform='1 0 0 0 1 0 0 0 1 " + shift + "'/>";
        return read("a.3mf", withItem1(boxObject(2) + boxObject(3) + assembly(1, parts),
                                       {{"Metadata/model_settings.config",
                                         "<config><object id='1'><part id='2' subtype='normal_part'/><part id='3' "
                                         "subtype='normal_part'/></object></config>"}}));
    };
    const Model model = withShift("5 0 0");
    ASSERT_EQ(model.meshes.size(), 1U);
    EXPECT_NEAR(prepareBody(model.meshes[0], Purpose::Measuring).material().solidity.volume.value_or(0), 9000, 1e-3);
    EXPECT_EQ(withShift("10 0 0").meshes.size(), 2U);
}

TEST(ThreeMf, ANegativeVolumeIsTakenAway) {
    const std::string settings = "<config><object id='1'><part id='2' subtype='normal_part'/><part id='3' "
                                 "subtype='negative_part'/></object></config>";
    const std::string parts = component(2) + "<component objectid='3' transform='1 0 0 0 1 0 0 0 1 5 5 5'/>";
    const Model model = read("a.3mf", withItem1(boxObject(2) + boxObject(3) + assembly(1, parts),
                                                {{"Metadata/model_settings.config", settings}}));
    ASSERT_EQ(model.meshes.size(), 1U);
    EXPECT_NEAR(prepareBody(model.meshes[0], Purpose::Measuring).solidity.volume.value_or(0), 6000 - 5 * 15 * 25, 1e-3);
}

} // namespace
} // namespace partscope::samples
