#include "io/import/cad/exact_shape.h"

#include "io/import/cad/occt.h"

#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRep_Tool.hxx>
#include <GCPnts_AbscissaPoint.hxx>
#include <Geom2d_Curve.hxx>
#include <GeomAdaptor_SurfaceOfLinearExtrusion.hxx>
#include <GeomAdaptor_SurfaceOfRevolution.hxx>
#include <GeomLib_IsPlanarSurface.hxx>
#include <NCollection_IndexedDataMap.hxx>
#include <NCollection_List.hxx>
#include <Poly_PolygonOnTriangulation.hxx>
#include <Poly_Triangulation.hxx>
#include <TopoDS.hxx>
#include <gce_MakeCirc.hxx>
#include <gp_Circ.hxx>
#include <gp_Cone.hxx>
#include <gp_Cylinder.hxx>
#include <gp_Elips.hxx>
#include <gp_Lin.hxx>
#include <gp_Pln.hxx>
#include <gp_Sphere.hxx>
#include <gp_Torus.hxx>

namespace partscope::cad {
namespace {

/// A point of the face's surface, and the outward normal there at any length.
struct Sample {
    glm::dvec3 point;
    glm::dvec3 outward;
};

/// Off the middle, where a symmetric surface might be singular.
constexpr double sampledShare = 0.43;

Sample sampleAt(const BRepAdaptor_Surface& surface, const gp_Pnt2d& place) {
    gp_Pnt point;
    gp_Vec alongU;
    gp_Vec alongV;
    surface.D1(place.X(), place.Y(), point, alongU, alongV);
    const glm::dvec3 normal = toGlm(alongU.Crossed(alongV));
    return {toGlm(point), surface.Face().Orientation() == TopAbs_REVERSED ? -normal : normal};
}

Sample sampleOf(const BRepAdaptor_Surface& surface) {
    return sampleAt(surface, {std::lerp(surface.FirstUParameter(), surface.LastUParameter(), sampledShare),
                              std::lerp(surface.FirstVParameter(), surface.LastVParameter(), sampledShare)});
}

CadFace plane(const gp_Pln& exact, const Sample& sample) {
    const glm::dvec3 normal = toGlm(exact.Axis().Direction());
    const glm::dvec3 point = sample.point - normal * glm::dot(sample.point - toGlm(exact.Location()), normal);
    return {.kind = CadFace::Kind::Plane,
            .point = point,
            .direction = glm::dot(normal, sample.outward) < 0 ? -normal : normal};
}

CadFace elementary(const Adaptor3d_Surface& surface, const Sample& sample) {
    switch (surface.GetType()) {
    case GeomAbs_Plane:
        return plane(surface.Plane(), sample);
    case GeomAbs_Cylinder: {
        const gp_Cylinder exact = surface.Cylinder();
        return {CadFace::Kind::Cylinder, false, toGlm(exact.Location()), toGlm(exact.Axis().Direction()),
                exact.Radius()};
    }
    case GeomAbs_Cone: {
        const gp_Cone exact = surface.Cone();
        const glm::dvec3 apex = toGlm(exact.Apex());
        const glm::dvec3 axis = toGlm(exact.Axis().Direction());
        return {.kind = CadFace::Kind::Cone,
                .point = apex,
                .direction = glm::dot(sample.point - apex, axis) < 0 ? -axis : axis,
                .halfAngle = std::abs(exact.SemiAngle())};
    }
    case GeomAbs_Sphere: {
        const gp_Sphere exact = surface.Sphere();
        return {CadFace::Kind::Sphere, false, toGlm(exact.Location()), toGlm(exact.Position().Direction()),
                exact.Radius()};
    }
    case GeomAbs_Torus: {
        const gp_Torus exact = surface.Torus();
        return {.kind = CadFace::Kind::Torus,
                .point = toGlm(exact.Location()),
                .direction = toGlm(exact.Axis().Direction()),
                .radius = exact.MajorRadius(),
                .tubeRadius = exact.MinorRadius()};
    }
    default:
        return {};
    }
}

/// IGES writes cylinders and the like as swept curves, and planes as splines.
CadFace recognised(const BRepAdaptor_Surface& surface, const Sample& sample) {
    CadFace face = elementary(surface, sample);
    if (surface.GetType() == GeomAbs_SurfaceOfRevolution) {
        face = elementary(GeomAdaptor_SurfaceOfRevolution(surface.BasisCurve(), surface.AxeOfRevolution()), sample);
    } else if (surface.GetType() == GeomAbs_SurfaceOfExtrusion) {
        face = elementary(GeomAdaptor_SurfaceOfLinearExtrusion(surface.BasisCurve(), surface.Direction()), sample);
    } else if (face.kind == CadFace::Kind::Freeform) {
        if (const GeomLib_IsPlanarSurface flat(BRep_Tool::Surface(surface.Face())); flat.IsPlanar()) {
            face = plane(flat.Plan(), sample);
        }
    }
    return face;
}

bool isConcave(const CadFace& face, const Sample& sample) {
    if (face.kind == CadFace::Kind::Plane || face.kind == CadFace::Kind::Freeform) {
        return false;
    }
    const glm::dvec3 offset = sample.point - face.point;
    const glm::dvec3 fromAxis = offset - face.direction * glm::dot(offset, face.direction);
    const glm::dvec3 fromCore = face.kind == CadFace::Kind::Sphere  ? offset
                                : face.kind == CadFace::Kind::Torus ? offset - face.radius * glm::normalize(fromAxis)
                                                                    : fromAxis;
    return glm::dot(fromCore, sample.outward) < 0;
}

gp_Pnt pointAt(const BRepAdaptor_Curve& curve, double share) {
    return curve.Value(std::lerp(curve.FirstParameter(), curve.LastParameter(), share));
}

/// Whether a spline is only another way to write `simple`.
template <typename Simple>
bool follows(const BRepAdaptor_Curve& curve, const Simple& simple, double tolerance) {
    constexpr int samples = 37;
    for (int sample = 0; sample <= samples; ++sample) {
        if (simple.Distance(pointAt(curve, 1.0 * sample / samples)) > tolerance) {
            return false;
        }
    }
    return true;
}

void setConic(CadEdge& edge, CadEdge::Kind kind, const gp_Ax1& axis, double radius, const BRepAdaptor_Curve& curve) {
    edge.kind = kind;
    edge.centre = toGlm(axis.Location());
    edge.radius = radius;
    const glm::dvec3 normal = toGlm(axis.Direction());
    const glm::dvec3 turn = glm::cross(edge.start - edge.centre, toGlm(pointAt(curve, 0.1)) - edge.centre);
    edge.direction = glm::dot(turn, normal) < 0 ? -normal : normal;
}

CadEdge describe(const BRepAdaptor_Curve& curve) {
    const gp_Pnt start = pointAt(curve, 0);
    const gp_Pnt end = pointAt(curve, 1);
    CadEdge edge{.start = toGlm(start), .end = toGlm(end)};
    edge.length = GCPnts_AbscissaPoint::Length(curve, integrationTolerance);
    const double tolerance = 1e-7 * edge.length;
    if (curve.GetType() == GeomAbs_Circle) {
        setConic(edge, CadEdge::Kind::Circle, curve.Circle().Axis(), curve.Circle().Radius(), curve);
    } else if (curve.GetType() == GeomAbs_Ellipse) {
        setConic(edge, CadEdge::Kind::Ellipse, curve.Ellipse().Axis(), curve.Ellipse().MajorRadius(), curve);
        edge.minorRadius = curve.Ellipse().MinorRadius();
    } else if (start.Distance(end) > std::max(edge.length / 2, gp::Resolution()) &&
               (curve.GetType() == GeomAbs_Line || follows(curve, gp_Lin(start, gp_Vec(start, end)), tolerance))) {
        edge.kind = CadEdge::Kind::Line;
        edge.direction = glm::normalize(edge.end - edge.start);
    } else if (const gce_MakeCirc circle(start, pointAt(curve, 0.35), pointAt(curve, 0.7));
               circle.IsDone() && follows(curve, circle.Value(), tolerance)) {
        setConic(edge, CadEdge::Kind::Circle, circle.Value().Axis(), circle.Value().Radius(), curve);
    }
    return edge;
}

/// Zero where the face has no normal.
glm::dvec3 normalAlong(const TopoDS_Edge& edge, const TopoDS_Face& face, double share) {
    double first = 0;
    double last = 0;
    const Handle(Geom2d_Curve) curve = BRep_Tool::CurveOnSurface(edge, face, first, last);
    if (curve.IsNull()) {
        return glm::dvec3(0);
    }
    const glm::dvec3 outward =
        sampleAt(BRepAdaptor_Surface(face, false), curve->Value(std::lerp(first, last, share))).outward;
    return outward / std::max(glm::length(outward), gp::Resolution());
}

bool areTangent(const TopoDS_Edge& edge, const TopoDS_Face& one, const TopoDS_Face& other) {
    // Under the half degree of a mould's least draft.
    const double cosine = std::cos(glm::radians(0.3));
    return std::ranges::all_of(std::array{0.1, sampledShare, 0.9}, [&](double share) {
        return glm::dot(normalAlong(edge, one, share), normalAlong(edge, other, share)) > cosine;
    });
}

/// Of two faces that are tangent along `edge`. Many CAD systems write each hole as two halves.
bool areHalves(const CadEdge& edge, const CadFace& one, const CadFace& other) {
    using Kind = CadFace::Kind;
    const double slack = 1e-6 * (edge.length + one.radius);
    const glm::dvec3 apart = other.point - one.point;
    const bool isRuled = one.kind == Kind::Cylinder || one.kind == Kind::Cone;
    return one.kind == other.kind && one.kind != Kind::Plane && one.kind != Kind::Freeform &&
           (!isRuled || edge.kind == CadEdge::Kind::Line) &&
           std::abs(one.radius - other.radius) + std::abs(one.tubeRadius - other.tubeRadius) < slack &&
           (one.kind == Kind::Sphere || glm::length(glm::cross(one.direction, other.direction)) < 1e-6) &&
           glm::length(one.kind == Kind::Cylinder ? glm::cross(apart, one.direction) : apart) < slack;
}

/// From the first of the edge's faces that has triangles.
std::vector<glm::vec3> polylineOf(const TopoDS_Edge& edge, const NCollection_List<TopoDS_Shape>& faces,
                                  const glm::dvec3& origin) {
    std::vector<glm::vec3> points;
    for (const TopoDS_Shape& face : faces) {
        TopLoc_Location location;
        const Handle(Poly_Triangulation) triangulation = BRep_Tool::Triangulation(TopoDS::Face(face), location);
        if (triangulation.IsNull()) {
            continue;
        }
        if (const auto polygon = BRep_Tool::PolygonOnTriangulation(edge, triangulation, location)) {
            for (int index = 1; index <= polygon->NbNodes(); ++index) {
                const gp_Pnt point = triangulation->Node(polygon->Node(index)).Transformed(location.Transformation());
                points.emplace_back(toGlm(point) - origin);
            }
            break;
        }
    }
    return points;
}

} // namespace

CadFace describeFace(const TopoDS_Face& face) {
    const BRepAdaptor_Surface surface(face);
    const Sample sample = sampleOf(surface);
    CadFace exact = recognised(surface, sample);
    exact.concave = isConcave(exact, sample);
    return exact;
}

void appendEdges(const TopoDS_Shape& shape, Mesh& mesh) {
    NCollection_IndexedDataMap<TopoDS_Shape, NCollection_List<TopoDS_Shape>, TopTools_ShapeMapHasher> facesOf;
    TopExp::MapShapesAndAncestors(shape, TopAbs_EDGE, TopAbs_FACE, facesOf);
    NumberedShapes numbered;
    TopExp::MapShapes(shape, TopAbs_FACE, numbered);
    CadShape& cad = *mesh.cad;
    for (const TopoDS_Shape& found : shapesIn(shape, TopAbs_EDGE)) {
        const TopoDS_Edge& edge = TopoDS::Edge(found);
        if (BRep_Tool::Degenerated(edge) || !BRep_Tool::IsGeometric(edge)) {
            continue;
        }
        const NCollection_List<TopoDS_Shape>& faces = facesOf.FindFromKey(edge);
        const std::vector<glm::vec3> points = polylineOf(edge, faces, mesh.origin);
        CadEdge exact = describe(BRepAdaptor_Curve(edge));
        if (faces.Extent() == 2) {
            const auto described = [&](const TopoDS_Shape& face) { return cad.faces[numbered.FindIndex(face) - 1]; };
            exact.tangent = areTangent(edge, TopoDS::Face(faces.First()), TopoDS::Face(faces.Last()));
            exact.seam = faces.First().IsSame(faces.Last()) ||
                         (exact.tangent && areHalves(exact, described(faces.First()), described(faces.Last())));
        }
        exact.firstPoint = static_cast<std::uint32_t>(cad.edgePoints.size());
        exact.pointCount = static_cast<std::uint32_t>(points.size());
        cad.edgePoints.insert(cad.edgePoints.end(), points.begin(), points.end());
        cad.edges.push_back(exact);
    }
}

} // namespace partscope::cad
