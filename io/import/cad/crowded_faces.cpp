#include "io/import/cad/crowded_faces.h"

#include "io/import/cad/flat_faces.h"
#include "io/import/cad/occt.h"
#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <ShapeBuild_ReShape.hxx>
#include <ShapeFix_Face.hxx>
#include <ShapeFix_Shape.hxx>
#include <ShapeFix_Wire.hxx>
#include <ShapeProcess_ShapeContext.hxx>
#include <Standard_Version.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Iterator.hxx>
#include <gp_Pln.hxx>

#if OCC_VERSION_HEX < 0x070900
#include <XSAlgo.hxx>
#include <XSAlgo_AlgoContainer.hxx>
#endif

namespace partscope::cad {

namespace {

#if OCC_VERSION_HEX < 0x070900

/// Whether just one wire runs anticlockwise about the plane's normal, and it is the largest.
bool hasSoundWires(const TopoDS_Face& face) {
    const gp_Ax3 frame = BRepAdaptor_Surface(face, false).Plane().Position();
    const glm::dvec3 normal = toGlm(frame.XDirection().Crossed(frame.YDirection()));
    int outer = 0;
    double total = 0;
    for (TopoDS_Iterator wires(face.Oriented(TopAbs_FORWARD)); wires.More(); wires.Next()) {
        double area = 0;
        for (TopExp_Explorer edges(wires.Value(), TopAbs_EDGE);
             edges.More() && BRep_Tool::IsGeometric(TopoDS::Edge(edges.Current())); edges.Next()) {
            constexpr int steps = 8;
            const BRepAdaptor_Curve curve(TopoDS::Edge(edges.Current()));
            const auto at = [&](int step) {
                return toGlm(
                           curve.Value(std::lerp(curve.FirstParameter(), curve.LastParameter(), 1.0 * step / steps))) -
                       toGlm(frame.Location());
            };
            for (int step = 0; step < steps; ++step) {
                area += glm::dot(glm::cross(at(step), at(step + 1)), normal) *
                        (edges.Current().Orientation() == TopAbs_REVERSED ? -1 : 1);
            }
        }
        outer += area >= 0 ? 1 : 0;
        total += area;
    }
    return outer == 1 && total > 0;
}

class QuickHealer : public XSAlgo_AlgoContainer {
public:
    explicit QuickHealer(std::function<void()> healed) : healed_(std::move(healed)) {}
    TopoDS_Shape ProcessShape(const TopoDS_Shape& shape, const double precision, const double mostTolerance,
                              const char* const resources, const char* const sequence,
                              Handle(Standard_Transient)& history, const Message_ProgressRange& progress,
                              const bool isNonManifold) const override {
        constexpr int fewestWires = 100;
        healed_();
        std::vector<TopoDS_Shape> others = shapesIn(shape, TopAbs_FACE);
        if (isNonManifold || std::erase_if(others, [](const TopoDS_Shape& face) {
                                 return face.NbChildren() >= fewestWires && isFlat(face) &&
                                        hasSoundWires(TopoDS::Face(face));
                             }) == 0) {
            return XSAlgo_AlgoContainer::ProcessShape(shape, precision, mostTolerance, resources, sequence, history,
                                                      progress, isNonManifold);
        }
        const Handle(ShapeBuild_ReShape) changes = new ShapeBuild_ReShape;
        const Handle(ShapeFix_Shape) fixer = new ShapeFix_Shape;
        fixer->SetContext(changes);
        fixer->SetPrecision(precision);
        fixer->SetMaxTolerance(mostTolerance);
        const Handle(ShapeFix_Face) faces = fixer->FixFaceTool();
        faces->SetContext(changes);
        faces->FixWireTool()->FixSameParameterMode() = 0;
        // The steps can be switched off only for all faces, so the others have them first.
        for (const TopoDS_Shape& face : others) {
            faces->Init(TopoDS::Face(face));
            faces->Perform();
        }
        faces->FixOrientationMode() = faces->FixIntersectingWiresMode() = faces->FixSplitFaceMode() =
            faces->FixWireTool()->FixSelfIntersectionMode() = 0;
        fixer->Init(shape);
        fixer->Perform(progress);
        const Handle(ShapeProcess_ShapeContext) record = new ShapeProcess_ShapeContext(shape, "");
        record->SetDetalisation(TopAbs_EDGE);
        record->RecordModification(changes);
        record->SetResult(fixer->Shape());
        history = record;
        return fixer->Shape();
    }

private:
    std::function<void()> healed_;
};

#endif

} // namespace

void healCrowdedFacesQuickly([[maybe_unused]] const std::function<void()>& healed) {
#if OCC_VERSION_HEX < 0x070900
    XSAlgo::Init();
    XSAlgo::SetAlgoContainer(new QuickHealer(healed));
#endif
}

} // namespace partscope::cad
