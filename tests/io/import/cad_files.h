#pragma once

#include <QByteArray>
#include <QString>

#include <TDF_Label.hxx>
#include <TDocStd_Document.hxx>
#include <TopoDS_Shape.hxx>
#include <gp_Trsf.hxx>

class Quantity_ColorRGBA;

namespace partscope::importing {

TopoDS_Shape box(double x, double y, double z, const gp_Pnt& corner = {});
/// Along Z from the origin.
TopoDS_Shape cylinder(double radius, double height);
/// A cylinder with a bore.
TopoDS_Shape tube(double inner, double outer, double height);
gp_Trsf shift(double x, double y, double z);

QByteArray brepOf(const TopoDS_Shape& shape, bool binary = false);

/// An assembly to write as STEP or IGES.
class Assembly {
public:
    Assembly();
    /// With one part, placed once.
    explicit Assembly(const TopoDS_Shape& shape);

    TDF_Label addPart(const TopoDS_Shape& shape, const QString& name);
    TDF_Label place(const TDF_Label& part, const gp_Trsf& placement = {});
    void paint(const TDF_Label& label, const Quantity_ColorRGBA& colour);
    void paint(const TDF_Label& part, const TopoDS_Shape& subShape, const Quantity_ColorRGBA& colour);

    [[nodiscard]] QByteArray step(const char* unit = "MM", const char* schema = "AP214IS") const;
    /// Writes each part to a file of its own beside `path`.
    void writeStepFiles(const QString& path) const;
    /// As loose trimmed faces, which is what most programs write.
    [[nodiscard]] QByteArray iges(const char* unit = "MM") const;

private:
    Handle(TDocStd_Document) document_;
    TDF_Label root_;
};

} // namespace partscope::importing
