#include "tests/io/import/import_fixture.h"

#include <QStringEncoder>

namespace partscope::importing {
namespace {

/// An L of area 5, listed from a corner whose fan would leave it, raised by 1.
QByteArray collada(const QByteArray& asset) {
    return R"(<?xml version="1.0"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<asset>)" + asset +
           R"(</asset>
<library_effects><effect id="e"><profile_COMMON><technique sid="t"><lambert>
<diffuse><color>1 0.2 0 1</color></diffuse></lambert></technique></profile_COMMON></effect></library_effects>
<library_materials><material id="m"><instance_effect url="#e"/></material></library_materials>
<library_geometries><geometry id="g"><mesh>
<source id="p"><float_array id="a" count="18">3 0 0 3 1 0 1 1 0 1 3 0 0 3 0 0 0 0</float_array>
<technique_common><accessor source="#a" count="6" stride="3"><param name="X" type="float"/>
<param name="Y" type="float"/><param name="Z" type="float"/></accessor></technique_common></source>
<vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
<polylist count="1" material="s"><input semantic="VERTEX" source="#v" offset="0"/>
<vcount>6</vcount><p>0 1 2 3 4 5</p></polylist>
</mesh></geometry></library_geometries>
<library_visual_scenes><visual_scene id="scene"><node id="n1" name="Träger"><translate>0 0 1</translate>
<instance_geometry url="#g"><bind_material><technique_common><instance_material symbol="s" target="#m"/>
</technique_common></bind_material></instance_geometry></node></visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#scene"/></scene>
</COLLADA>)";
}

using ColladaImport = ImportTest;

TEST_F(ColladaImport, KeepsTheDeclaredUnitAndTheFilesAxes) {
    for (const auto& [name, axis] : {std::pair("X_UP", Axis::X), {"Y_UP", Axis::Y}, {"Z_UP", Axis::Z}}) {
        const Model model =
            import(collada(R"(<unit meter="0.0254"/><up_axis>)" + QByteArray(name) + "</up_axis>"), "dae");
        EXPECT_EQ(model.unit, "in");
        EXPECT_EQ(model.up, axis);
        EXPECT_TRUE(near(totalsOf(model).bounds.max, {76.2, 76.2, 25.4}, 1e-9));
    }
}

TEST_F(ColladaImport, IsInMetresWithYUpByDefault) {
    const Model model = import(collada(""), "dae");
    EXPECT_EQ(model.unit, "m");
    EXPECT_EQ(model.up, Axis::Y);
}

TEST_F(ColladaImport, KeepsAConcavePolygonItsNameAndItsColour) {
    const Model model = import(collada(R"(<unit meter="0.001"/>)"), "dae");
    EXPECT_DOUBLE_EQ(totalsOf(model).area, 5);
    EXPECT_EQ(model.nodes.back().name, "Träger");
    EXPECT_EQ(model.meshes[0].materials.at(0).colour, (Colour{255, 51, 0, 255}));
}

TEST_F(ColladaImport, ReadsUtf16) {
    QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
    EXPECT_EQ(import(utf16(QString::fromUtf8(collada(""))), "dae").nodes.back().name, "Träger");
}

TEST_F(ColladaImport, AReferenceToNoGeometryIsReported) {
    const QByteArray text = collada("").replace("</node>", R"(<instance_geometry url="#lost"/></node>)");
    EXPECT_THAT(warningsOf(import(text, "dae")), HasSubstr("lost"));
}

TEST_F(ColladaImport, InstancedNodesShareAMeshUnlessTheyContainThemselves) {
    const QByteArray instance = R"(<node><instance_node url="#n1"/></node>)";
    const Model model = import(collada("").replace("</node>", "</node>" + instance), "dae");
    EXPECT_EQ(totalsOf(model).parts, 2);
    EXPECT_EQ(model.meshes.size(), 1);
    EXPECT_THAT(refusal(collada("").replace("</node>", instance + "</node>"), "dae"), HasSubstr("contains itself"));
}

TEST_F(ColladaImport, TruncationIsNeverSilent) {
    expectNoSilentLoss(collada(""), "dae", 40);
}

TEST_F(ColladaImport, APlacementFarFromZeroIsSaidToBeRounded) {
    const Model model = import(collada("").replace("<translate>0 0 1", "<translate>0 0 4000000.1"), "dae");
    EXPECT_THAT(model.warnings, Contains(says("coordinates_rounded", "240 mm")));
}

} // namespace
} // namespace partscope::importing
