#include "io/import/cad/tessellation.h"

#include "io/import/cad/occt.h"
#include <GCPnts_TangentialDeflection.hxx>

#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRepBndLib.hxx>
#include <BRepMesh_IncrementalMesh.hxx>
#include <BRep_Tool.hxx>
#include <Bnd_Box.hxx>
#include <Poly_Triangulation.hxx>
#include <Precision.hxx>
#include <TopoDS.hxx>

#include "io/import/cad/flat_faces.h"
#include <algorithm>
#include <numbers>

namespace partscope::cad {
namespace {

constexpr double deflectionPerSize = 5e-4;
constexpr int segmentsPerCircle = 36;

/// For each node, on the side that the triangulation's winding faces.
std::vector<glm::dvec3> normalsOf(const TopoDS_Face& face, const Poly_Triangulation& triangulation,
                                  const gp_Trsf& placement) {
    std::vector<glm::dvec3> normals(triangulation.NbNodes(), glm::dvec3(0));
    std::vector<gp_XY> inward(normals.size());
    const bool exact = triangulation.HasUVNodes() && hasSurface(face);
    const auto point = [&](int node) { return toGlm(triangulation.Node(node).Transformed(placement)); };
    for (int number = 1; number <= triangulation.NbTriangles(); ++number) {
        std::array<int, 3> nodes{};
        triangulation.Triangle(number).Get(nodes[0], nodes[1], nodes[2]);
        const glm::dvec3 flat = glm::cross(point(nodes[1]) - point(nodes[0]), point(nodes[2]) - point(nodes[0]));
        for (int corner = 0; corner < 3; ++corner) {
            normals[nodes[corner] - 1] += flat;
            if (exact) {
                const auto uv = [&](int offset) { return triangulation.UVNode(nodes[(corner + offset) % 3]).XY(); };
                inward[nodes[corner] - 1] = uv(1) + uv(2) - 2 * uv(0);
            }
        }
    }
    if (exact) {
        const BRepAdaptor_Surface surface(face, false);
        for (int node = 1; node <= triangulation.NbNodes(); ++node) {
            // At a singular point, the normal is the limit from inside the face.
            for (const double step : {0.0, 1e-4}) {
                const glm::dvec3 normal =
                    pointOn(surface, triangulation.UVNode(node).XY() + step * inward[node - 1]).normal;
                if (normal != glm::dvec3(0)) {
                    normals[node - 1] = normal;
                    break;
                }
            }
        }
    }
    for (glm::dvec3& normal : normals) {
        normal = std::isnormal(glm::dot(normal, normal)) ? glm::normalize(normal) : glm::dvec3(0, 0, 1);
    }
    return normals;
}

/// As fitted to a scan or a terrain.
bool isDenseSpline(const TopoDS_Shape& face) {
    constexpr double manyPoles = 20'000;
    const BRepAdaptor_Surface surface(TopoDS::Face(face), false);
    return surface.GetType() == GeomAbs_BSplineSurface && 1.0 * surface.NbUPoles() * surface.NbVPoles() > manyPoles;
}

} // namespace

bool hasSurface(const TopoDS_Shape& face) {
    TopLoc_Location location;
    return !BRep_Tool::Surface(TopoDS::Face(face), location).IsNull();
}

double roughSize(const TopoDS_Shape& shape) {
    // Open CASCADE's quick box goes by control points, and can be many times too large.
    constexpr int samples = 4;
    Bnd_Box box;
    for (const TopoDS_Shape& edge : shapesIn(shape, TopAbs_EDGE)) {
        if (!BRep_Tool::IsGeometric(TopoDS::Edge(edge))) {
            continue;
        }
        const BRepAdaptor_Curve curve(TopoDS::Edge(edge));
        for (int sample = 0; sample <= samples; ++sample) {
            box.Add(curve.Value(std::lerp(curve.FirstParameter(), curve.LastParameter(), 1.0 * sample / samples)));
        }
    }
    if (box.IsVoid() || box.SquareExtent() < Precision::SquareConfusion()) {
        BRepBndLib::Add(shape, box);
    }
    return std::sqrt(box.SquareExtent());
}

double usualDeflectionOf(const TopoDS_Shape& shape) {
    return std::max(deflectionPerSize * roughSize(shape), Precision::Confusion());
}

std::vector<glm::dvec3> pointsAlong(const TopoDS_Edge& edge) {
    if (!BRep_Tool::IsGeometric(edge)) {
        return {};
    }
    const BRepAdaptor_Curve curve(edge);
    if (Precision::IsInfinite(curve.FirstParameter()) || Precision::IsInfinite(curve.LastParameter())) {
        return {};
    }
    const GCPnts_TangentialDeflection steps(curve, std::numbers::pi / segmentsPerCircle, usualDeflectionOf(edge));
    std::vector<glm::dvec3> points;
    for (int number = 1; number <= steps.NbPoints(); ++number) {
        points.push_back(toGlm(steps.Value(number)));
    }
    return points;
}

double tessellate(const TopoDS_Shape& shape, const Message_ProgressRange& progress) {
    IMeshTools_Parameters parameters;
    parameters.Deflection = usualDeflectionOf(shape);
    // The mesher steps along a curve by half of this.
    parameters.Angle = 2 * (2 * std::numbers::pi / segmentsPerCircle);
    parameters.AngleInterior = parameters.Angle;
    // The default would turn small holes in a large part into polygons.
    parameters.MinSize = std::max(parameters.Deflection / 100, Precision::Confusion());
    if (std::ranges::any_of(shapesIn(shape, TopAbs_FACE), isDenseSpline)) {
        // The mesher starts from every knot, and would follow each ripple until memory runs out.
        parameters.AngleInterior = std::numbers::pi;
        parameters.MinSize = 4 * parameters.Deflection;
    }
    parameters.InParallel = true;
    BRepMesh_IncrementalMesh mesher;
    mesher.SetShape(shape);
    mesher.ChangeParameters() = parameters;
    mesher.Perform(meshingContext(), progress);
    return parameters.Deflection;
}

void tessellateRims(const TopoDS_Shape& faces, double deflection, const Message_ProgressRange& progress) {
    IMeshTools_Parameters parameters;
    parameters.Deflection = deflection;
    parameters.DeflectionInterior = std::max(deflection, deflectionPerSize * roughSize(faces) / 2);
    parameters.Angle = parameters.AngleInterior = 2 * (2 * std::numbers::pi / segmentsPerCircle);
    parameters.InParallel = true;
    const BRepMesh_IncrementalMesh mesher(faces, parameters, progress);
}

void appendTriangles(const TopoDS_Face& face, Mesh& mesh) {
    TopLoc_Location location;
    const Handle(Poly_Triangulation) triangulation = BRep_Tool::Triangulation(face, location);
    if (triangulation.IsNull() || triangulation->NbTriangles() == 0) {
        return;
    }
    const gp_Trsf placement = location.Transformation();
    const bool reversed = face.Orientation() == TopAbs_REVERSED;
    const auto first = static_cast<std::uint32_t>(mesh.positions.size());
    const std::vector<glm::dvec3> normals = normalsOf(face, *triangulation, placement);
    for (int node = 1; node <= triangulation->NbNodes(); ++node) {
        mesh.positions.emplace_back(toGlm(triangulation->Node(node).Transformed(placement)) - mesh.origin);
        mesh.normals.emplace_back(reversed ? -normals[node - 1] : normals[node - 1]);
    }
    for (int number = 1; number <= triangulation->NbTriangles(); ++number) {
        const auto corner = [&](int index) { return first + triangulation->Triangle(number).Value(index) - 1; };
        const Triangle triangle{corner(1), corner(reversed ? 3 : 2), corner(reversed ? 2 : 3)};
        const auto at = [&](int index) { return mesh.positions[triangle[index]]; };
        // Poles leave triangles with two corners in one place.
        if (at(0) != at(1) && at(1) != at(2) && at(2) != at(0)) {
            mesh.triangles.push_back(triangle);
        }
    }
}

} // namespace partscope::cad
