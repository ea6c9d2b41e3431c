#include "io/import/cad/occt.h"
#include "tests/io/import/cad_files.h"
#include "tests/io/import/import_fixture.h"

#include <Quantity_ColorRGBA.hxx>

#include <BRepBuilderAPI_MakeEdge.hxx>
#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepBuilderAPI_MakeWire.hxx>
#include <BRepPrimAPI_MakeRevol.hxx>
#include <gp_Elips.hxx>
#include <numbers>

namespace partscope::importing {
namespace {

using StepImport = ImportTest;

TEST_F(StepImport, EveryProtocolAndUnitGivesMillimetres) {
    for (const auto& [schema, unit, symbol] :
         {std::tuple("AP203", "INCH", "in"), {"AP214IS", "M", "m"}, {"AP242DIS", "MM", "mm"}}) {
        const Model model = import(Assembly(box(10, 20, 30)).step(unit, schema), "step");
        EXPECT_EQ(model.unit, symbol);
        EXPECT_EQ(model.up, Axis::Z);
        EXPECT_TRUE(near(totalsOf(model).exactBounds.max, {10, 20, 30}));
        EXPECT_NEAR(totalsOf(model).volume, 6000, 1e-2);
        EXPECT_EQ(warningsOf(model), "");
    }
}

TEST_F(StepImport, KeepsTheTreeItsNamesAndSharedParts) {
    Assembly assembly;
    const TDF_Label bolt = assembly.addPart(box(1, 1, 1), "螺栓 Ø6");
    assembly.place(bolt);
    assembly.place(bolt, shift(5, 0, 0));
    assembly.place(assembly.addPart(box(1, 1, 2), "escaped"));
    const Model model = import(assembly.step().replace("escaped", R"(\X2\0431043E043B0442\X0\)"), "step");
    QStringList names;
    for (const Node& node : model.nodes) {
        names << node.name;
    }
    EXPECT_EQ(names.join('|').toStdString(), "whole|螺栓 Ø6|螺栓 Ø6|болт");
    EXPECT_EQ(model.meshes.size(), 2);
    EXPECT_TRUE(near(totalsOf(model).exactBounds.max, {6, 1, 2}));
}

TEST_F(StepImport, AFacesColourOutranksAnInstancesWhichOutranksAParts) {
    const TopoDS_Shape shape = box(1, 1, 1);
    Assembly assembly;
    const TDF_Label part = assembly.addPart(shape, "part");
    assembly.place(part);
    assembly.paint(assembly.place(part, shift(2, 0, 0)), Quantity_ColorRGBA(0, 1, 0, 1));
    assembly.paint(part, Quantity_ColorRGBA(Quantity_Color(0.2, 0.4, 0.6, Quantity_TOC_sRGB), 0.2F));
    assembly.paint(part, cad::shapesIn(shape, TopAbs_FACE)[5], Quantity_ColorRGBA(1, 0, 0, 1));
    const Model model = import(assembly.step(), "step");
    ASSERT_EQ(model.meshes.size(), 2);
    EXPECT_EQ(model.meshes[0].materials.at(0).colour, (Colour{51, 102, 153, 51}));
    EXPECT_EQ(model.meshes[1].materials.at(0).colour, (Colour{0, 255, 0, 255}));
    for (const Mesh& mesh : model.meshes) {
        EXPECT_EQ(mesh.materials.at(1).colour, (Colour{255, 0, 0, 255}));
        EXPECT_EQ(std::ranges::count(mesh.materialOfTriangle, 1), 2);
    }
}

TEST_F(StepImport, EachBodyOfAPartHasItsOwnNodeAndColour) {
    const TopoDS_Shape second = box(1, 1, 2, {5, 0, 0});
    Assembly assembly;
    const TDF_Label part = assembly.addPart(cad::compoundOf({box(1, 1, 1), second}), "pair");
    assembly.place(part);
    assembly.paint(part, second, Quantity_ColorRGBA(0, 0, 1, 1));
    const Model model = import(assembly.step().replace("MANIFOLD_SOLID_BREP(''", "MANIFOLD_SOLID_BREP('body'"), "step");
    ASSERT_EQ(totalsOf(model).parts, 2);
    EXPECT_EQ(model.nodes.back().name, "body");
    EXPECT_FALSE(model.meshes[0].materials.at(0).colour);
    EXPECT_EQ(model.meshes[1].materials.at(0).colour, (Colour{0, 0, 255, 255}));
}

TEST_F(StepImport, APartAtAnAngleHasATightBox) {
    gp_Trsf spin;
    spin.SetRotation(gp::OZ(), 0.1);
    gp_Trsf tilt;
    tilt.SetRotation(gp::OX(), std::numbers::pi / 6);
    Assembly assembly;
    assembly.place(assembly.addPart(cylinder(2, 10), "pin"), shift(100, 0, 0) * tilt * spin);
    const Box bounds = import(assembly.step(), "step").nodes.back().exactBounds.value();
    const double cosine = std::sqrt(3) / 2;
    EXPECT_TRUE(near(bounds.min, {98, -5 - 2 * cosine, -1}));
    EXPECT_TRUE(near(bounds.max, {102, 2 * cosine, 10 * cosine + 1}));
}

TEST_F(StepImport, ASmallPartInALargeAssemblyStaysRound) {
    Assembly assembly(box(1e4, 1e4, 1e4));
    assembly.place(assembly.addPart(cylinder(0.1, 1), "pin"));
    EXPECT_GT(import(assembly.step(), "step").meshes.at(1).cad->edgePoints.size(), 2 * 32);
}

TEST_F(StepImport, ReadsAByteOrderMarkWindowsLineEndsAndAnyExtension) {
    const QByteArray text = "\xEF\xBB\xBF" + Assembly(box(1, 2, 3)).step().replace('\n', "\r\n") + QByteArray(9, '\0');
    const Model model = importModel(write("part.txt", text), "step", {});
    EXPECT_NEAR(totalsOf(model).exactVolume, 6, 1e-9);
    EXPECT_EQ(warningsOf(model), "");
}

TEST_F(StepImport, TheSecondImportComesFromTheCacheUntilTheFileChanges) {
    const QString file = write("part.step", Assembly(box(1, 2, 3)).step());
    int reports = 0;
    const Progress progress({}, [&](double) { ++reports; });
    importModel(file, "step", progress);
    EXPECT_GT(std::exchange(reports, 0), 0);
    EXPECT_NEAR(totalsOf(importModel(file, "step", progress)).exactVolume, 6, 1e-9);
    EXPECT_EQ(reports, 0);
    write("part.step", Assembly(box(1, 2, 4)).step());
    EXPECT_NEAR(totalsOf(importModel(file, "step", progress)).exactVolume, 8, 1e-9);
}

TEST_F(StepImport, PartsInOtherFilesAreReadAfreshWhenTheyChange) {
    Assembly(box(1, 2, 3)).writeStepFiles(path("whole.stp"));
    const Model model = importModel(path("whole.stp"), "step", {});
    EXPECT_NEAR(totalsOf(model).exactVolume, 6, 1e-9);
    EXPECT_EQ(model.companions, QStringList{path("part.stp")});
    EXPECT_EQ(warningsOf(model), "");
    write("part.stp", Assembly(box(1, 2, 4)).step());
    EXPECT_NEAR(totalsOf(importModel(path("whole.stp"), "step", {})).exactVolume, 8, 1e-9);
}

TEST_F(StepImport, ARevolvedEllipseHasPappusVolumeAndItsCentroidOnTheAxis) {
    const gp_Elips ellipse(gp_Ax2(gp_Pnt(200, 0, 0), gp::DY()), 60, 30);
    const TopoDS_Face section =
        BRepBuilderAPI_MakeFace(BRepBuilderAPI_MakeWire(BRepBuilderAPI_MakeEdge(ellipse)).Wire());
    const Model model = import(Assembly(BRepPrimAPI_MakeRevol(section, gp::OZ()).Shape()).step(), "step");
    const CadSolid solid = model.meshes.at(0).cad.value_or(CadShape()).solids.at(0);
    EXPECT_NEAR(solid.volume, std::numbers::pi * 60 * 30 * 2 * std::numbers::pi * 200, 0.01);
    EXPECT_TRUE(near(solid.centroid, {0, 0, 0}));
}

} // namespace
} // namespace partscope::importing
