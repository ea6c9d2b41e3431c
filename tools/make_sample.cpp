// Writes the samples, a bearing block, its housing and a scan of that: make_sample resources/samples

#include "tools/sample_pmi.h"
#include "tools/sample_scan.h"

#include <QGuiApplication>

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
#include <STEPCAFControl_Controller.hxx>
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
#include <iostream>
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

/// With a pad on one side, so that it fits a scan in one pose only.
TopoDS_Shape paddedHousing() {
    return fuse(housing(), BRepPrimAPI_MakeBox(gp_Pnt(-30, -32, 12), gp_Pnt(2, -20, 22)).Shape());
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

TopoDS_Shape solidOf(const TopoDS_Shape& shape) {
    ShapeUpgrade_UnifySameDomain tidy(shape);
    tidy.Build();
    return TopExp_Explorer(tidy.Shape(), TopAbs_SOLID).Current();
}

class StepFile {
public:
    [[nodiscard]] Handle(XCAFDoc_ShapeTool) shapes() const {
        return XCAFDoc_DocumentTool::ShapeTool(document_->Main());
    }

    TDF_Label define(const char* name, const TopoDS_Shape& shape, double red, double green, double blue) {
        const TDF_Label part = shapes()->AddShape(solidOf(shape), false);
        TDataStd_Name::Set(part, name);
        XCAFDoc_DocumentTool::ColorTool(document_->Main())
            ->SetColor(part, Quantity_Color(red, green, blue, Quantity_TOC_sRGB), XCAFDoc_ColorSurf);
        return part;
    }

    bool write(const std::string& path, const char* schema = "AP214IS") {
        shapes()->UpdateAssemblies();
        STEPCAFControl_Controller::Init();
        Interface_Static::SetCVal("write.step.schema", schema);
        STEPCAFControl_Writer writer;
        Interface_Static::SetIVal("write.surfacecurve.mode", 0);
        return writer.Perform(document_, path.c_str());
    }

private:
    Handle(TDocStd_Document) document_ = new TDocStd_Document("XCAF");
};

bool writeBearingBlock(const std::string& path) {
    StepFile file;
    const TDF_Label assembly = file.shapes()->NewShape();
    TDataStd_Name::Set(assembly, "Bearing block");
    const auto place = [&](const TDF_Label& part, const char* name, double x = 0, double y = 0) {
        gp_Trsf shift;
        shift.SetTranslation(gp_Vec(x, y, 0));
        TDataStd_Name::Set(file.shapes()->AddComponent(assembly, part, shift), name);
    };
    place(file.define("Housing", housing(), 0.42, 0.58, 0.78), "Housing");
    place(file.define("Bush", bush(), 0.85, 0.68, 0.38), "Bush");
    place(file.define("Shaft", shaft(), 0.80, 0.82, 0.85), "Shaft");
    const TDF_Label screwPart = file.define("Screw M8", screw(), 0.40, 0.42, 0.46);
    for (const auto& [x, y] : screwPlaces) {
        place(screwPart, "Screw M8", x, y);
    }
    return file.write(path);
}

bool writeHousing(const std::string& path) {
    StepFile file;
    const TDF_Label part = file.define("Housing", paddedHousing(), 0.42, 0.58, 0.78);
    return file.write(path, "AP242DIS") && partscope::annotateHousing(XCAFDoc_ShapeTool::GetShape(part), path);
}

/// The front right screw hole is 0.05 mm too large, and there is a bump of 0.3 mm on the plate beside it.
bool writeHousingScan(const std::string& path) {
    const TopoDS_Shape made = solidOf(cut(paddedHousing(), upright(47, -19, 9.05, -1, 13)));
    return partscope::writeSampleScan(made, {.top = {22, -24, 12.3}, .height = 0.3, .radius = 6}, path);
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 2) {
        return 2;
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const std::string folder = argv[1];
    const QGuiApplication forFonts(argc, argv);
    const bool written = writeBearingBlock(folder + "/bearing-block.step") && writeHousing(folder + "/housing.step") &&
                         writeHousingScan(folder + "/housing-scan.ply");
    return written ? 0 : 1;
} catch (...) {
    std::cerr << "Open CASCADE could not make the samples.\n";
    return 1;
}
