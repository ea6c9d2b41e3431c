#include "io/import/cad/occt.h"
#include "tests/io/import/cad_files.h"
#include "tests/io/import/import_fixture.h"
#include <BRepAlgoAPI_Cut.hxx>
#include <BRepPrimAPI_MakeCylinder.hxx>

#include <BRepPrimAPI_MakeSphere.hxx>
#include <Quantity_ColorRGBA.hxx>

#include <numbers>

namespace partscope::importing {
namespace {

using std::numbers::pi;
using IgesImport = ImportTest;

TEST_F(IgesImport, LooseFacesAreSewnIntoASolidInMillimetres) {
    const Model model = import(Assembly(tube(2, 5, 10)).iges("INCH"), "iges");
    EXPECT_EQ(model.unit, "in");
    const Totals totals = totalsOf(model);
    EXPECT_EQ(totals.solids, 1);
    EXPECT_NEAR(totals.exactVolume / (pi * 21 * 10), 1, 1e-5);
    EXPECT_NEAR(totals.volume / totals.exactVolume, 1, 0.01);
    const std::vector<CadFace>& faces = model.meshes[0].cad->faces;
    const auto bore = std::ranges::find(faces, true, &CadFace::concave);
    ASSERT_NE(bore, faces.end());
    EXPECT_EQ(bore->kind, CadFace::Kind::Cylinder);
    EXPECT_NEAR(bore->radius, 2, 1e-6);
    EXPECT_EQ(warningsOf(model), "");
}

TEST_F(IgesImport, OneFaceCanCloseOnItself) {
    const Model model = import(Assembly(BRepPrimAPI_MakeSphere(3).Shape()).iges(), "iges");
    EXPECT_NEAR(totalsOf(model).exactVolume, 36 * pi, 1e-3);
}

TEST_F(IgesImport, PartsThatTouchStayApart) {
    Assembly assembly(box(1, 1, 1));
    assembly.place(assembly.addPart(box(1, 1, 2), "above"), shift(0, 0, 1));
    const Totals totals = totalsOf(import(assembly.iges(), "iges"));
    EXPECT_EQ(totals.solids, 2);
    EXPECT_NEAR(totals.exactVolume, 3, 1e-9);
}

TEST_F(IgesImport, BodiesThatTouchAmongLooseFacesStayApart) {
    std::vector<TopoDS_Shape> faces = cad::shapesIn(box(1, 1, 1), TopAbs_FACE);
    std::ranges::copy(cad::shapesIn(box(1, 1, 2, {0, 0, 1}), TopAbs_FACE), std::back_inserter(faces));
    const Totals totals = totalsOf(import(Assembly(cad::compoundOf(faces)).iges(), "iges"));
    EXPECT_EQ(totals.solids, 2);
    EXPECT_NEAR(totals.exactVolume, 3, 1e-9);
}

TEST_F(IgesImport, APinThatFillsItsBoreIsNoCavity) {
    const TopoDS_Shape pin = BRepPrimAPI_MakeCylinder(3, 20);
    const TopoDS_Shape bush = BRepAlgoAPI_Cut(BRepPrimAPI_MakeCylinder(5, 20), BRepPrimAPI_MakeCylinder(3, 20));
    std::vector<TopoDS_Shape> faces = cad::shapesIn(bush, TopAbs_FACE);
    std::ranges::copy(cad::shapesIn(pin, TopAbs_FACE), std::back_inserter(faces));
    const Totals totals = totalsOf(import(Assembly(cad::compoundOf(faces)).iges(), "iges"));
    EXPECT_EQ(totals.solids, 2);
    EXPECT_NEAR(totals.exactVolume, 500 * std::numbers::pi, 1e-3);
}

TEST_F(IgesImport, AShellInsideAnotherIsACavity) {
    std::vector<TopoDS_Shape> faces = cad::shapesIn(box(3, 3, 3), TopAbs_FACE);
    std::ranges::copy(cad::shapesIn(box(1, 1, 1, {1, 1, 1}), TopAbs_FACE), std::back_inserter(faces));
    const Totals totals = totalsOf(import(Assembly(cad::compoundOf(faces)).iges(), "iges"));
    EXPECT_EQ(totals.solids, 1);
    EXPECT_NEAR(totals.exactVolume, 26, 1e-9);
    EXPECT_NEAR(totals.volume, 26, 1e-5);
}

TEST_F(IgesImport, FacesThatDoNotCloseHaveNoVolume) {
    std::vector<TopoDS_Shape> faces = cad::shapesIn(box(1, 1, 1), TopAbs_FACE);
    faces.pop_back();
    const Model model = import(Assembly(cad::compoundOf(faces)).iges(), "iges");
    EXPECT_FALSE(model.meshes.at(0).cad->closed);
    EXPECT_NEAR(totalsOf(model).area, 5, 1e-6);
}

TEST_F(IgesImport, FaceColoursSurviveSewing) {
    const TopoDS_Shape shape = box(1, 1, 1);
    Assembly assembly;
    const TDF_Label part = assembly.addPart(shape, "part");
    assembly.place(part);
    assembly.paint(part, Quantity_ColorRGBA(0, 0, 1, 1));
    assembly.paint(part, cad::shapesIn(shape, TopAbs_FACE)[2], Quantity_ColorRGBA(1, 0, 0, 1));
    const Mesh mesh = import(assembly.iges(), "iges").meshes.at(0);
    const auto trianglesIn = [&](Colour colour) {
        return std::ranges::count_if(mesh.materialOfTriangle,
                                     [&](auto index) { return mesh.materials[index].colour == colour; });
    };
    EXPECT_EQ(trianglesIn({255, 0, 0, 255}), 2);
    EXPECT_EQ(trianglesIn({0, 0, 255, 255}), 10);
}

TEST_F(IgesImport, ALineLostFromTheMiddleIsNeverSilent) {
    const QByteArray text = Assembly(box(1, 2, 3)).iges();
    const qsizetype line = text.indexOf('\n') + 1;
    for (qsizetype at = 10 * line; at < text.size() - 2 * line; at += 23 * line) {
        const QByteArray broken = QByteArray(text).remove(at, line);
        EXPECT_TRUE(!refusal(broken, "iges").empty() || !import(broken, "iges").warnings.empty()) << at / line;
    }
}

TEST_F(IgesImport, ATruncatedFileIsRefused) {
    const QByteArray text = Assembly(box(1, 2, 3)).iges();
    for (qsizetype size = 80; size < text.size() - 80; size += text.size() / 12) {
        EXPECT_THAT(refusal(text.first(size), "iges"), HasSubstr("cut short"));
    }
}

TEST_F(IgesImport, AByteOrderMarkIsSkipped) {
    EXPECT_NEAR(totalsOf(import("\xef\xbb\xbf" + Assembly(box(1, 2, 3)).iges(), "iges")).exactVolume, 6, 1e-9);
}

TEST_F(IgesImport, ASplineWithoutItsRangeHasThatOfItsKnots) {
    const auto record = [](const QByteArray& text, const char* end) {
        return text.leftJustified(80 - qstrlen(end)) + end + '\n';
    };
    const QByteArray file =
        record("", "S      1") + record("1H,,1H;,,,,,32,38,6,308,15,,1.,2,2HMM,1,0.1,,0.001,100.,,,11,0;", "G      1") +
        record("     128       1       0       0       0       0       0       000000000", "D      1") +
        record("     128       0       0       2       0", "D      2") +
        record("128,1,1,1,1,0,0,1,0,0,2.,2.,5.,5.,0.,0.,1.,1.,1.,1.,1.,1.,", "1P      1") +
        record("0.,0.,0.,7.,0.,0.,0.,3.,0.,7.,3.,0.;", "1P      2") +
        record("S      1G      1D      2P      2", "T      1");
    EXPECT_NEAR(import(file, "iges").meshes.at(0).cad->faces.at(0).area, 21, 1e-9);
}

} // namespace
} // namespace partscope::importing
