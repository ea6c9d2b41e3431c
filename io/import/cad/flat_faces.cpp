#include "io/import/cad/flat_faces.h"

#include "geometry/parallel.h"
#include "geometry/slice/delaunay.h"
#include "geometry/slice/polygon.h"
#include "io/import/cad/occt.h"
#include <BRepAdaptor_Surface.hxx>
#include <BRepMesh_ShapeTool.hxx>
#include <IMeshData_Curve.hxx>
#include <IMeshData_Edge.hxx>
#include <IMeshData_Face.hxx>
#include <IMeshData_Model.hxx>
#include <IMeshData_PCurve.hxx>
#include <IMeshData_Wire.hxx>
#include <Poly_Triangulation.hxx>
#include <TopoDS.hxx>

namespace partscope::cad {
namespace {

class PolygonContext : public BRepMesh_Context {
public:
    bool HealModel() override {

        for (int number = 0; number < GetModel()->FacesNb(); ++number) {
            if (const IMeshData::IFaceHandle& face = GetModel()->GetFace(number);
                !face->IsSet(IMeshData_Failure) && isFlat(face->GetFace()) && !hasTriangles(face->GetFace())) {
                // The other steps pass over such a face.
                face->SetStatus(IMeshData_Failure);
                flat_.push_back(face.get());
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
        return std::erase_if(flat_, givesUp) == 0 ? isHealed : BRepMesh_Context::HealModel();
    }

    bool DiscretizeFaces(const Message_ProgressRange& progress) override {
        const bool isDone = BRepMesh_Context::DiscretizeFaces(progress);
        forEachBlock(flat_.size(), 1, {}, [&](std::size_t number, std::size_t) { triangulate(flat_[number]); });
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

    std::vector<IMeshData_Face*> flat_;
};

} // namespace

bool isFlat(const TopoDS_Shape& face) {
    return BRepAdaptor_Surface(TopoDS::Face(face), false).GetType() == GeomAbs_Plane;
}

Handle(BRepMesh_Context) meshingContext() {
    return new PolygonContext;
}

} // namespace partscope::cad
