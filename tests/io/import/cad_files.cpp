#include "tests/io/import/cad_files.h"

#include "tests/io/import/import_fixture.h"

#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepBuilderAPI_MakePolygon.hxx>
#include <BRepPrimAPI_MakeBox.hxx>
#include <BRepPrimAPI_MakeCylinder.hxx>
#include <BRepPrimAPI_MakeRevol.hxx>
#include <BRepTools.hxx>
#include <BinTools.hxx>
#include <IGESCAFControl_Writer.hxx>
#include <IGESControl_Controller.hxx>
#include <Interface_Static.hxx>
#include <Quantity_ColorRGBA.hxx>
#include <STEPCAFControl_Controller.hxx>
#include <STEPCAFControl_Writer.hxx>
#include <TDataStd_Name.hxx>
#include <XCAFApp_Application.hxx>
#include <XCAFDoc_ColorTool.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_ShapeTool.hxx>

#include <sstream>

namespace partscope::importing {
namespace {

void chooseStep(const char* unit, const char* schema) {
    STEPCAFControl_Controller::Init();
    Interface_Static::SetCVal("write.step.unit", unit);
    Interface_Static::SetCVal("write.step.schema", schema);
}

} // namespace

TopoDS_Shape box(double x, double y, double z, const gp_Pnt& corner) {
    return BRepPrimAPI_MakeBox(corner, x, y, z).Shape();
}

TopoDS_Shape cylinder(double radius, double height) {
    return BRepPrimAPI_MakeCylinder(radius, height).Shape();
}

TopoDS_Shape tube(double inner, double outer, double height) {
    BRepBuilderAPI_MakePolygon wall({inner, 0, 0}, {outer, 0, 0}, {outer, 0, height}, {inner, 0, height}, true);
    return BRepPrimAPI_MakeRevol(BRepBuilderAPI_MakeFace(wall.Wire()).Shape(), gp::OZ()).Shape();
}

gp_Trsf shift(double x, double y, double z) {
    gp_Trsf transform;
    transform.SetTranslation(gp_Vec(x, y, z));
    return transform;
}

QByteArray brepOf(const TopoDS_Shape& shape, bool binary) {
    std::ostringstream stream;
    binary ? BinTools::Write(shape, stream) : BRepTools::Write(shape, stream);
    return QByteArray::fromStdString(stream.str());
}

Assembly::Assembly() {
    XCAFApp_Application::GetApplication()->NewDocument("BinXCAF", document_);
    XCAFDoc_DocumentTool::SetLengthUnit(document_, 0.001);
    root_ = XCAFDoc_DocumentTool::ShapeTool(document_->Main())->NewShape();
    TDataStd_Name::Set(root_, "whole");
}

Assembly::Assembly(const TopoDS_Shape& shape) : Assembly() {
    place(addPart(shape, "part"));
}

TDF_Label Assembly::addPart(const TopoDS_Shape& shape, const QString& name) {
    const TDF_Label part = XCAFDoc_DocumentTool::ShapeTool(root_)->AddShape(shape, false);
    TDataStd_Name::Set(part, name.toStdU16String().c_str());
    return part;
}

TDF_Label Assembly::place(const TDF_Label& part, const gp_Trsf& placement) {
    const Handle(XCAFDoc_ShapeTool) shapes = XCAFDoc_DocumentTool::ShapeTool(root_);
    const TDF_Label instance = shapes->AddComponent(root_, part, TopLoc_Location(placement));
    shapes->UpdateAssemblies();
    return instance;
}

void Assembly::paint(const TDF_Label& label, const Quantity_ColorRGBA& colour) {
    XCAFDoc_DocumentTool::ColorTool(root_)->SetColor(label, colour, XCAFDoc_ColorSurf);
}

void Assembly::paint(const TDF_Label& part, const TopoDS_Shape& subShape, const Quantity_ColorRGBA& colour) {
    paint(XCAFDoc_DocumentTool::ShapeTool(root_)->AddSubShape(part, subShape), colour);
}

QByteArray Assembly::step(const char* unit, const char* schema) const {
    chooseStep(unit, schema);
    const QTemporaryDir folder;
    STEPCAFControl_Writer writer;
    EXPECT_TRUE(writer.Perform(document_, qPrintable(folder.filePath("out.stp"))));
    return contentOf(folder.filePath("out.stp"));
}

void Assembly::writeStepFiles(const QString& path) const {
    chooseStep("MM", "AP214IS");
    STEPCAFControl_Writer writer;
    EXPECT_TRUE(writer.Transfer(document_, STEPControl_AsIs, ""));
    EXPECT_EQ(writer.Write(qPrintable(path)), IFSelect_RetDone);
}

QByteArray Assembly::iges(const char* unit) const {
    IGESControl_Controller::Init();
    Interface_Static::SetCVal("write.iges.unit", unit);
    const QTemporaryDir folder;
    IGESCAFControl_Writer writer;
    EXPECT_TRUE(writer.Perform(document_, qPrintable(folder.filePath("out.igs"))));
    return contentOf(folder.filePath("out.igs"));
}

} // namespace partscope::importing
