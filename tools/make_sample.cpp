// Writes the sample part, a bearing block: make_sample resources/samples/bearing-block.step

#include <BRepAlgoAPI_Cut.hxx>
#include <BRepAlgoAPI_Fuse.hxx>
#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepBuilderAPI_MakePolygon.hxx>
#include <BRepFilletAPI_MakeFillet.hxx>
#include <BRepPrimAPI_MakeBox.hxx>
#include <BRepPrimAPI_MakeCone.hxx>
#include <BRepPrimAPI_MakeCylinder.hxx>
#include <BRepPrimAPI_MakePrism.hxx>
#include <BRep_Tool.hxx>
#include <Interface_Static.hxx>
#include <Quantity_Color.hxx>
#include <STEPCAFControl_Writer.hxx>
#include <ShapeUpgrade_UnifySameDomain.hxx>
#include <TDataStd_Name.hxx>
#include <TDocStd_Document.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <XCAFDoc_ColorTool.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_ShapeTool.hxx>

#include <array>
#include <cmath>
#include <numbers>
#include <vector>

namespace {

constexpr double axisHeight = 42;
constexpr std::array<std::array<double, 2>, 4> screwPlaces{{{-47, -19}, {47, -19}, {47, 19}, {-47, 19}}};

TopoDS_Shape cut(const TopoDS_Shape& shape, const TopoDS_Shape& tool) {
    return BRepAlgoAPI_Cut(shape, tool).Shape();
}

TopoDS_Shape fuse(const TopoDS_Shape& a, const TopoDS_Shape& b) {
    return BRepAlgoAPI_Fuse(a, b).Shape();
}

TopoDS_Shape alongShaft(double diameter, double from, double to) {
    return BRepPrimAPI_MakeCylinder(gp_Ax2({0, from, axisHeight}, gp::DY(), -gp::DZ()), diameter / 2, to - from)
        .Shape();
}

TopoDS_Shape upright(double x, double y, double diameter, double from, double to) {
    return BRepPrimAPI_MakeCylinder(gp_Ax2({x, y, from}, gp::DZ()), diameter / 2, to - from).Shape();
}

TopoDS_Shape prism(const std::vector<gp_Pnt>& outline, const gp_Vec& along) {
    BRepBuilderAPI_MakePolygon polygon;
    for (const gp_Pnt& point : outline) {
        polygon.Add(point);
    }
    polygon.Close();
    return BRepPrimAPI_MakePrism(BRepBuilderAPI_MakeFace(polygon.Wire()).Face(), along).Shape();
}

TopoDS_Shape housing() {
    const TopoDS_Shape plate = BRepPrimAPI_MakeBox(gp_Pnt(-60, -32, 0), gp_Pnt(60, 32, 12)).Shape();
    BRepFilletAPI_MakeFillet rounded(plate);
    for (TopExp_Explorer each(plate, TopAbs_EDGE); each.More(); each.Next()) {
        const TopoDS_Edge& edge = TopoDS::Edge(each.Current());
        if (BRep_Tool::Pnt(TopExp::FirstVertex(edge)).Z() != BRep_Tool::Pnt(TopExp::LastVertex(edge)).Z()) {
            rounded.Add(12, edge);
        }
    }
    TopoDS_Shape shape =
        fuse(rounded.Shape(), BRepPrimAPI_MakeBox(gp_Pnt(-21, -13, 12), gp_Pnt(21, 13, axisHeight)).Shape());
    shape = fuse(shape, alongShaft(52, -18, 18));
    shape = fuse(shape, prism({{-56, -4, 12}, {56, -4, 12}, {18, -4, 50}, {-18, -4, 50}}, {0, 8, 0}));
    shape = fuse(shape, upright(0, 0, 14, 60, 72));
    shape = cut(cut(shape, alongShaft(34, -20, 20)), upright(0, 0, 6, 50, 73));
    for (const auto& [x, y] : screwPlaces) {
        shape = cut(cut(shape, upright(x, y, 9, -1, 13)), upright(x, y, 16, 10, 13));
    }
    return shape;
}

TopoDS_Shape bush() {
    return cut(fuse(alongShaft(34, -18, 18), alongShaft(42, -22, -18)), alongShaft(24, -23, 19));
}

TopoDS_Shape shaft() {
    const TopoDS_Shape chamfer =
        BRepPrimAPI_MakeCone(gp_Ax2({0, -60, axisHeight}, gp::DY(), -gp::DZ()), 10.5, 12, 1.5).Shape();
    const TopoDS_Shape keyway = fuse(BRepPrimAPI_MakeBox(gp_Pnt(-4, -50, 50), gp_Pnt(4, -34, 56)).Shape(),
                                     fuse(upright(0, -50, 8, 50, 56), upright(0, -34, 8, 50, 56)));
    return cut(fuse(chamfer, alongShaft(24, -58.5, 40)), keyway);
}

TopoDS_Shape screw() {
    std::vector<gp_Pnt> hexagon;
    for (int corner = 0; corner < 6; ++corner) {
        const double angle = corner * std::numbers::pi / 3;
        hexagon.emplace_back(std::sqrt(12) * std::cos(angle), std::sqrt(12) * std::sin(angle), 13);
    }
    return cut(fuse(upright(0, 0, 13, 10, 18), upright(0, 0, 8, 0, 10)), prism(hexagon, {0, 0, 6}));
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        return 2;
    }
    const Handle(TDocStd_Document) document = new TDocStd_Document("XCAF");
    const auto shapes = XCAFDoc_DocumentTool::ShapeTool(document->Main());
    const TDF_Label assembly = shapes->NewShape();
    TDataStd_Name::Set(assembly, "Bearing block");
    const auto define = [&](const char* name, const TopoDS_Shape& shape, double red, double green, double blue) {
        ShapeUpgrade_UnifySameDomain tidy(shape);
        tidy.Build();
        const TDF_Label part = shapes->AddShape(TopExp_Explorer(tidy.Shape(), TopAbs_SOLID).Current(), false);
        TDataStd_Name::Set(part, name);
        XCAFDoc_DocumentTool::ColorTool(document->Main())
            ->SetColor(part, Quantity_Color(red, green, blue, Quantity_TOC_sRGB), XCAFDoc_ColorSurf);
        return part;
    };
    const auto place = [&](const TDF_Label& part, const char* name, double x = 0, double y = 0) {
        gp_Trsf shift;
        shift.SetTranslation(gp_Vec(x, y, 0));
        TDataStd_Name::Set(shapes->AddComponent(assembly, part, shift), name);
    };
    place(define("Housing", housing(), 0.42, 0.58, 0.78), "Housing");
    place(define("Bush", bush(), 0.85, 0.68, 0.38), "Bush");
    place(define("Shaft", shaft(), 0.80, 0.82, 0.85), "Shaft");
    const TDF_Label screwPart = define("Screw M8", screw(), 0.40, 0.42, 0.46);
    for (const auto& [x, y] : screwPlaces) {
        place(screwPart, "Screw M8", x, y);
    }
    shapes->UpdateAssemblies();

    STEPCAFControl_Writer writer;
    Interface_Static::SetIVal("write.surfacecurve.mode", 0);
    return writer.Perform(document, argv[1]) ? 0 : 1;
}
