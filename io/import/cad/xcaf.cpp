#include "io/import/cad/xcaf.h"

#include "io/common/colour.h"
#include "io/limits.h"

#include <NCollection_Sequence.hxx>
#include <Quantity_ColorRGBA.hxx>
#include <TDF_Tool.hxx>
#include <TDataStd_Name.hxx>
#include <XCAFApp_Application.hxx>
#include <XCAFDoc_ColorTool.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_ShapeTool.hxx>
#include <XCAFDoc_VisMaterial.hxx>
#include <XCAFDoc_VisMaterialTool.hxx>

namespace partscope::cad {
namespace {

QString nameOf(const TDF_Label& label) {
    Handle(TDataStd_Name) name;
    if (!label.FindAttribute(TDataStd_Name::GetID(), name)) {
        return {};
    }
    return QString::fromUtf16(name->Get().ToExtString(), name->Get().Length()).trimmed();
}

class Reader {
public:
    Reader(const TDF_Label& main, const NumberedShapes& hiddenUses, std::function<void(Product&)> finish)
        : colours_(XCAFDoc_DocumentTool::ColorTool(main)), materials_(XCAFDoc_DocumentTool::VisMaterialTool(main)),
          hiddenUses_(hiddenUses), finish_(std::move(finish)) {}

    Instance instance(const TDF_Label& label, std::size_t depth) {
        TDF_Label referred;
        if (!XCAFDoc_ShapeTool::GetReferredShape(label, referred)) {
            return {product(label, depth)};
        }
        return {product(referred, depth), XCAFDoc_ShapeTool::GetLocation(label), colourOf(label),
                !colours_->IsVisible(label) || hiddenUses_.Contains(XCAFDoc_ShapeTool::GetShape(label))};
    }

private:
    std::shared_ptr<const Product> product(const TDF_Label& label, std::size_t depth) {
        limits::checkNesting(depth + 1);
        TCollection_AsciiString entry;
        TDF_Tool::Entry(label, entry);
        std::shared_ptr<const Product>& known = products_[entry.ToCString()];
        if (!known) {
            known = std::make_shared<const Product>(read(label, depth));
        }
        return known;
    }

    Product read(const TDF_Label& label, std::size_t depth) {
        Product result{nameOf(label), colourOf(label)};
        NCollection_Sequence<TDF_Label> children;
        if (XCAFDoc_ShapeTool::GetComponents(label, children)) {
            for (const TDF_Label& child : children) {
                result.instances.push_back(instance(child, depth + 1));
            }
            return result;
        }
        result.shape = XCAFDoc_ShapeTool::GetShape(label);
        XCAFDoc_ShapeTool::GetSubShapes(label, children);
        for (const TDF_Label& child : children) {
            const TopoDS_Shape shape = XCAFDoc_ShapeTool::GetShape(child);
            if (const std::optional<Colour> colour = colourOf(child); colour && !shape.IsNull()) {
                result.colouredShapes.push_back({shape, *colour});
            }
        }
        if (finish_) {
            finish_(result);
        }
        return result;
    }

    [[nodiscard]] std::optional<Colour> colourOf(const TDF_Label& label) const {
        Quantity_ColorRGBA colour;
        if (!colours_->GetColor(label, XCAFDoc_ColorSurf, colour) &&
            !colours_->GetColor(label, XCAFDoc_ColorGen, colour)) {
            const Handle(XCAFDoc_VisMaterial) material = materials_->GetShapeMaterial(label);
            if (material.IsNull() || material->IsEmpty()) {
                return std::nullopt;
            }
            colour = material->BaseColor();
        }
        const NCollection_Vec4<float>& linear = colour;
        return colourOfLinear({linear.r(), linear.g(), linear.b(), linear.a()});
    }

    Handle(XCAFDoc_ColorTool) colours_;
    Handle(XCAFDoc_VisMaterialTool) materials_;
    const NumberedShapes& hiddenUses_;
    std::function<void(Product&)> finish_;
    std::map<std::string, std::shared_ptr<const Product>> products_;
};

} // namespace

Handle(TDocStd_Document) newXcafDocument() {
    // Otherwise nameless shapes are called "SOLID" or "=>[0:1:1:2]".
    XCAFDoc_ShapeTool::SetAutoNaming(false);
    Handle(TDocStd_Document) document;
    XCAFApp_Application::GetApplication()->NewDocument("BinXCAF", document);
    constexpr double metresPerMillimetre = 0.001;
    XCAFDoc_DocumentTool::SetLengthUnit(document, metresPerMillimetre);
    return document;
}

Product productsOf(const Handle(TDocStd_Document)& document, const NumberedShapes& hiddenUses,
                   const std::function<void(Product&)>& finish) {
    NCollection_Sequence<TDF_Label> roots;
    XCAFDoc_DocumentTool::ShapeTool(document->Main())->GetFreeShapes(roots);
    Reader reader(document->Main(), hiddenUses, finish);
    Product all;
    for (const TDF_Label& root : roots) {
        all.instances.push_back(reader.instance(root, 0));
    }
    return all;
}

} // namespace partscope::cad
