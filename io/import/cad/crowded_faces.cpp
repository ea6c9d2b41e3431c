#include "io/import/cad/crowded_faces.h"

#include "geometry/parallel.h"
#include "geometry/slice/delaunay.h"
#include "geometry/slice/polygon.h"
#include "io/import/cad/occt.h"
#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRepMesh_ShapeTool.hxx>
#include <IMeshData_Curve.hxx>
#include <IMeshData_Edge.hxx>
#include <IMeshData_Face.hxx>
#include <IMeshData_Model.hxx>
#include <IMeshData_PCurve.hxx>
#include <IMeshData_Wire.hxx>
#include <Poly_Triangulation.hxx>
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

bool isCrowded(const TopoDS_Shape& face, int fewestWires) {
    return face.NbChildren() >= fewestWires &&
           BRepAdaptor_Surface(TopoDS::Face(face), false).GetType() == GeomAbs_Plane;
}

class PolygonContext : public BRepMesh_Context {
public:
    bool HealModel() override {
        constexpr int fewestWires = 8;
        for (int number = 0; number < GetModel()->FacesNb(); ++number) {
            if (const IMeshData::IFaceHandle& face = GetModel()->GetFace(number);
                !face->IsSet(IMeshData_Failure) && isCrowded(face->GetFace(), fewestWires) &&
                !hasTriangles(face->GetFace())) {
                // The other steps pass over such a face.
                face->SetStatus(IMeshData_Failure);
                crowded_.push_back(face.get());
            }
        }
        const bool isHealed = BRepMesh_Context::HealModel();
        const auto givesUp = [](IMeshData_Face* face) {
            const bool isTangled = face->IsSet(IMeshData_OpenWire) || trianglesOf(outlineOf(face)).empty();
            if (isTangled) {
                face->UnsetStatus(IMeshData_Failure);
            }
            return isTangled;
        };
        return std::erase_if(crowded_, givesUp) == 0 ? isHealed : BRepMesh_Context::HealModel();
    }

    bool DiscretizeFaces(const Message_ProgressRange& progress) override {
        const bool isDone = BRepMesh_Context::DiscretizeFaces(progress);
        forEachBlock(crowded_.size(), 1, {}, [&](std::size_t number, std::size_t) { triangulate(crowded_[number]); });
        return isDone;
    }

private:
    static bool hasTriangles(const TopoDS_Face& face) {
        TopLoc_Location location;
        return !BRep_Tool::Triangulation(face, location).IsNull();
    }

    /// The points of a face's wires, each once.
    struct Outline {
        std::vector<Polygon> polygons;
        std::vector<glm::dvec2> flat;
        std::vector<gp_Pnt> placed;
    };

    /// Tells each edge the numbers of its points.
    static Outline outlineOf(IMeshData_Face* face) {
        Outline outline;
        for (int number = 0; number < face->WiresNb(); ++number) {
            const IMeshData::IWireHandle& wire = face->GetWire(number);
            const int first = static_cast<int>(outline.flat.size());
            for (int place = 0; place < wire->EdgesNb(); ++place) {
                IMeshData_Edge* edge = wire->GetEdge(place);
                const IMeshData::IPCurveHandle& curve = edge->GetPCurve(face, wire->GetEdgeOrientation(place));
                const int last = curve->ParametersNb() - 1;
                for (int step = 0; step <= last; ++step) {
                    const int point = curve->IsForward() ? step : last - step;
                    curve->GetIndex(point) =
                        1 +
                        (step == last && place + 1 == wire->EdgesNb() ? first : static_cast<int>(outline.flat.size()));
                    if (step < last) {
                        outline.flat.emplace_back(curve->GetPoint(point).X(), curve->GetPoint(point).Y());
                        outline.placed.push_back(edge->GetCurve()->GetPoint(point));
                    }
                }
            }
            Polygon& polygon = outline.polygons.emplace_back(outline.flat.begin() + first, outline.flat.end());
            polygon.push_back(polygon.empty() ? glm::dvec2(0) : polygon.front());
        }
        return outline;
    }

    /// None if the wires touch or cross.
    static std::vector<Triangle> trianglesOf(const Outline& outline) {
        std::vector<Triangle> triangles = numberedTrianglesWithin(outline.polygons);
        return triangles.size() == outline.flat.size() + 2 * outline.polygons.size() - 4 ? triangles
                                                                                         : std::vector<Triangle>();
    }

    static void triangulate(IMeshData_Face* face) {
        const Outline outline = outlineOf(face);
        std::vector<Triangle> triangles = trianglesOf(outline);
        if (triangles.empty()) {
            return;
        }
        makeDelaunay(outline.flat, triangles);
        Handle(Poly_Triangulation) mesh =
            new Poly_Triangulation(static_cast<int>(outline.flat.size()), static_cast<int>(triangles.size()), true);
        for (int node = 0; node < mesh->NbNodes(); ++node) {
            mesh->SetNode(node + 1, outline.placed[node]);
            mesh->SetUVNode(node + 1, {outline.flat[node].x, outline.flat[node].y});
        }
        for (int number = 0; const auto& [a, b, c] : triangles) {
            mesh->SetTriangle(++number, {static_cast<int>(a + 1), static_cast<int>(b + 1), static_cast<int>(c + 1)});
        }
        BRepMesh_ShapeTool::AddInFace(face->GetFace(), mesh);
        face->UnsetStatus(IMeshData_Failure);
    }

    std::vector<IMeshData_Face*> crowded_;
};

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
    TopoDS_Shape ProcessShape(const TopoDS_Shape& shape, const double precision, const double mostTolerance,
                              const char* const resources, const char* const sequence,
                              Handle(Standard_Transient)& history, const Message_ProgressRange& progress,
                              const bool isNonManifold) const override {
        constexpr int fewestWires = 100;
        std::vector<TopoDS_Shape> others = shapesIn(shape, TopAbs_FACE);
        if (isNonManifold || std::erase_if(others, [](const TopoDS_Shape& face) {
                                 return isCrowded(face, fewestWires) && hasSoundWires(TopoDS::Face(face));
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
};

#endif

} // namespace

void healCrowdedFacesQuickly() {
#if OCC_VERSION_HEX < 0x070900
    XSAlgo::Init();
    XSAlgo::SetAlgoContainer(new QuickHealer);
#endif
}

Handle(BRepMesh_Context) meshingContext() {
    return new PolygonContext;
}

} // namespace partscope::cad
