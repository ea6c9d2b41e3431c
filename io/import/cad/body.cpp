#include "io/import/cad/body.h"

#include "geometry/extent.h"
#include "io/import/cad/exact_shape.h"
#include "io/import/cad/mending.h"
#include "io/import/cad/occt.h"
#include "io/import/cad/subdivision.h"
#include "io/import/cad/tessellation.h"

#include <BRepBndLib.hxx>
#include <BRepBuilderAPI_Copy.hxx>
#include <BRep_Tool.hxx>
#include <BinTools.hxx>
#include <Bnd_Box.hxx>
#include <Message_ProgressScope.hxx>
#include <TopoDS.hxx>

#include <set>
#include <span>
#include <sstream>
#include "io/import/cad/face_integrals.h"

namespace partscope::cad {
namespace {

bool isClosedSolid(const TopoDS_Shape& shape) {
    const auto closed = [](const TopoDS_Shape& shell) { return BRep_Tool::IsClosed(shell); };
    const std::vector<TopoDS_Shape> shells = shapesIn(shape, TopAbs_SHELL);
    return shape.ShapeType() == TopAbs_SOLID && !shells.empty() && std::ranges::all_of(shells, closed);
}

std::vector<FaceIntegrals> integralsOfFaces(const TopoDS_Shape& shape, const glm::dvec3& apex, const Message_ProgressRange& progress) {
    const std::vector<TopoDS_Shape> faces = shapesIn(shape, TopAbs_FACE);
    std::vector<FaceIntegrals> integrals(faces.size());
    forEachStep(faces.size(), progress, [&](std::size_t index) { integrals[index] = integralsOver(TopoDS::Face(faces[index]), apex); });
    return integrals;
}

/// The volume is negative if it is inside out.
CadSolid solidOf(std::span<const FaceIntegrals> faces, const glm::dvec3& apex) {
    CadSolid whole;
    glm::dvec3 moment(0);
    for (const FaceIntegrals& face : faces) {
        whole.area += face.area;
        whole.volume += face.volume;
        moment += face.moment;
    }
    whole.centroid = whole.volume == 0 ? apex : apex + moment / whole.volume;
    return whole;
}

std::string binaryBrep(const TopoDS_Shape& shape) {
    std::ostringstream stream;
    BinTools::Write(shape, stream, false, false, BinTools_FormatVersion_CURRENT);
    return std::move(stream).str();
}

void appendFaces(const TopoDS_Shape& shape, Body& body) {
    for (const TopoDS_Shape& face : shapesIn(shape, TopAbs_FACE)) {
        const std::size_t before = body.mesh.triangles.size();
        appendTriangles(TopoDS::Face(face), body.mesh);
        if (body.mesh.cad) {
            flipFlatTriangles(body.mesh, before, roundingOf(body.mesh.cad->bounds, body.mesh.origin) / 2);
        }
        body.triangleCounts.push_back(body.mesh.triangles.size() - before);
    }
}

std::vector<CadFace> describeFaces(const TopoDS_Shape& shape, const Body& body, std::span<const FaceIntegrals> integrals) {
    const std::vector<TopoDS_Shape> faces = shapesIn(shape, TopAbs_FACE);
    std::vector<CadFace> described(faces.size());
    std::uint32_t first = 0;
    for (std::size_t index = 0; index < faces.size(); ++index) {
        described[index] = describeFace(TopoDS::Face(faces[index]));
        described[index].area = integrals[index].area;
        described[index].firstTriangle = first;
        described[index].triangleCount = static_cast<std::uint32_t>(body.triangleCounts[index]);
        first += described[index].triangleCount;
    }
    return described;
}

Body fromGivenTriangles(const TopoDS_Shape& shape) {
    Body body;
    Bnd_Box box;
    BRepBndLib::Add(shape, box);
    if (!box.IsVoid() && !box.IsOpen()) {
        body.mesh.origin = toGlm(box.CornerMin());
    }
    appendFaces(shape, body);
    return body;
}

Body fromCurves(const TopoDS_Shape& shape) {
    Body body;
    for (const TopoDS_Shape& edge : shapesIn(shape, TopAbs_EDGE)) {
        const std::vector<glm::dvec3> points = pointsAlong(TopoDS::Edge(edge));
        for (std::size_t i = 1; i < points.size(); ++i) {
            body.mesh.origin = std::exchange(body.mesh.isWire, true) ? body.mesh.origin : points[0];
            body.mesh.positions.insert(body.mesh.positions.end(),
                                       {points[i - 1] - body.mesh.origin, points[i] - body.mesh.origin});
        }
    }
    return body;
}

/// Faces by their places in `shapesIn`.
using FaceNumbers = std::set<std::size_t>;

FaceNumbers freeformFacesOf(const TopoDS_Shape& shape) {
    FaceNumbers found;
    for (std::size_t number = 0; const TopoDS_Shape& face : shapesIn(shape, TopAbs_FACE)) {
        if (describeFace(TopoDS::Face(face)).kind == CadFace::Kind::Freeform) {
            found.insert(number);
        }
        ++number;
    }
    return found;
}

struct Meshed {
    /// A copy of the topology, with the triangles.
    TopoDS_Shape shape;
    Body body;
};

/// The rims of the `finer` faces are followed to `deflection`, and if `throughout` the faces too.
Meshed meshed(const TopoDS_Shape& shape, const FaceNumbers& finer, double deflection, bool throughout,
              const Message_ProgressRange& progress) {
    Message_ProgressScope steps(progress, nullptr, 1.0 + !finer.empty() + throughout);
    Meshed result{BRepBuilderAPI_Copy(shape, false, false).Shape()};
    const std::vector<TopoDS_Shape> all = shapesIn(result.shape, TopAbs_FACE);
    std::vector<TopoDS_Shape> faces;
    std::ranges::transform(finer, std::back_inserter(faces), [&](std::size_t number) { return all[number]; });
    if (!faces.empty()) {
        // The mesher overshoots here and there.
        tessellateRims(compoundOf(faces), deflection / 2, steps.Next());
    }
    Body& body = result.body;
    body.bounds = ExactBounds(result.shape, tessellate(result.shape, steps.Next()));
    body.mesh.cad.emplace().bounds = body.bounds.after(glm::dmat3(1));
    body.mesh.origin = body.mesh.cad->bounds.centre();
    if (throughout) {
        Message_ProgressScope each(steps.Next(), nullptr, static_cast<double>(faces.size()));
        // One at a time: faces that are placed copies share their triangles.
        for (const TopoDS_Shape& face : faces) {
            subdivide(TopoDS::Face(face), deflection);
            each.Next();
        }
    }
    appendFaces(result.shape, body);
    return result;
}

/// Returns the faces that still have no triangles, or some with a defect.
FaceNumbers mended(Body& body, double tolerance) {
    constexpr int mostRounds = 4;
    std::vector<std::uint32_t> triangles = flawedTrianglesOf(body.mesh);
    for (int round = 0; round < mostRounds && collapseFlaws(body.mesh, body.triangleCounts, triangles, tolerance);
         ++round) {
        triangles = flawedTrianglesOf(body.mesh);
    }
    FaceNumbers faces;
    std::size_t end = 0;
    for (std::size_t face = 0; face < body.triangleCounts.size(); ++face) {
        const auto next = std::ranges::lower_bound(
            triangles, static_cast<std::uint32_t>(std::exchange(end, end + body.triangleCounts[face])));
        if (body.triangleCounts[face] == 0 || (next != triangles.end() && *next < end)) {
            faces.insert(face);
        }
    }
    return faces;
}

/// Where a solid's faces are narrow or graze each other, their triangles may cross. Finer ones may not.
Meshed meshedSoundly(const TopoDS_Shape& solid, const Message_ProgressRange& progress) {
    constexpr int mostTries = 2;
    Meshed best = meshed(solid, {}, 0, false, progress);
    FaceNumbers finer = mended(best.body, usualDeflectionOf(solid));
    std::size_t fewest = finer.size();
    double deflection = usualDeflectionOf(solid);
    for (int round = 0; round < mostTries && fewest > 0; ++round) {
        deflection /= 3;
        Meshed next = meshed(solid, finer, deflection, false, {});
        FaceNumbers flawed = mended(next.body, usualDeflectionOf(solid));
        if (flawed.size() < fewest) {
            fewest = flawed.size();
            best = std::move(next);
        }
        finer.merge(flawed);
    }
    return best;
}

} // namespace

Body buildBody(const TopoDS_Shape& shape, const Message_ProgressRange& progress, std::optional<double> fineDeflection) {
    if (!TopExp_Explorer(shape, TopAbs_FACE).More()) {
        return fromCurves(shape);
    }
    if (!std::ranges::all_of(shapesIn(shape, TopAbs_FACE), hasSurface)) {
        return fromGivenTriangles(shape);
    }
    Message_ProgressScope steps(progress, nullptr, fineDeflection ? 7 : 3);
    TopoDS_Shape outward = shape;
    std::vector<CadSolid> solids;
    const TopExp_Explorer vertices(shape, TopAbs_VERTEX);
    const glm::dvec3 apex = vertices.More() ? toGlm(BRep_Tool::Pnt(TopoDS::Vertex(vertices.Current()))) : glm::dvec3(0);
    const std::vector<FaceIntegrals> integrals = integralsOfFaces(shape, apex, steps.Next());
    if (isClosedSolid(shape)) {
        CadSolid& solid = solids.emplace_back(solidOf(integrals, apex));
        if (solid.volume < 0) {
            solid.volume = -solid.volume;
            outward.Reverse();
        }
    }
    auto [own, body] = fineDeflection   ? meshed(outward, freeformFacesOf(shape), *fineDeflection, true, steps.Next(6))
                       : solids.empty() ? meshed(outward, {}, 0, false, steps.Next(2))
                                        : meshedSoundly(outward, steps.Next(2));
    CadShape& cad = *body.mesh.cad;
    cad.closed = !solids.empty();
    cad.solids = solids;
    cad.faces = describeFaces(own, body, integrals);
    appendEdges(own, body.mesh);
    cad.brep = binaryBrep(own);
    return std::move(body);
}

} // namespace partscope::cad
