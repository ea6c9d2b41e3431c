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

#include "io/import/cad/face_integrals.h"
#include <set>
#include <span>
#include <sstream>

namespace partscope::cad {
namespace {

bool isClosedSolid(const TopoDS_Shape& shape) {
    const auto closed = [](const TopoDS_Shape& shell) { return BRep_Tool::IsClosed(shell); };
    const std::vector<TopoDS_Shape> shells = shapesIn(shape, TopAbs_SHELL);
    return shape.ShapeType() == TopAbs_SOLID && !shells.empty() && std::ranges::all_of(shells, closed);
}

std::vector<FaceIntegrals> integralsOfFaces(const TopoDS_Shape& shape, const glm::dvec3& apex,
                                            const Message_ProgressRange& progress) {
    const std::vector<TopoDS_Shape> faces = shapesIn(shape, TopAbs_FACE);
    std::vector<FaceIntegrals> integrals(faces.size());
    forEachStep(faces.size(), progress,
                [&](std::size_t index) { integrals[index] = integralsOver(TopoDS::Face(faces[index]), apex); });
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

std::vector<CadFace> describeFaces(const TopoDS_Shape& shape, const Body& body,
                                   std::span<const FaceIntegrals> integrals) {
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

/// The rims of the `finer` faces are followed to `deflection`, and if `throughout` the faces too.
Body meshed(const TopoDS_Shape& shape, const FaceNumbers& finer, double deflection, bool throughout,
            const Message_ProgressRange& progress) {
    Message_ProgressScope steps(progress, nullptr, 1.0 + !finer.empty() + throughout);
    Body body{.meshed = BRepBuilderAPI_Copy(shape, false, false).Shape()};
    const std::vector<TopoDS_Shape> all = shapesIn(body.meshed, TopAbs_FACE);
    std::vector<TopoDS_Shape> faces;
    std::ranges::transform(finer, std::back_inserter(faces), [&](std::size_t number) { return all[number]; });
    if (!faces.empty()) {
        // The mesher overshoots here and there.
        tessellateRims(compoundOf(faces), deflection / 2, steps.Next());
    }

    body.bounds = ExactBounds(body.meshed, tessellate(body.meshed, steps.Next()));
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
    appendFaces(body.meshed, body);
    return body;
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
Body meshedSoundly(const TopoDS_Shape& solid, Body best) {
    constexpr int mostTries = 2;

    const double usual = usualDeflectionOf(solid);
    FaceNumbers finer = mended(best, usual);
    std::size_t fewest = finer.size();
    double deflection = usual;
    for (int round = 0; round < mostTries && fewest > 0; ++round) {
        deflection /= 3;
        Body next = meshed(solid, finer, deflection, false, {});
        FaceNumbers flawed = mended(next, usual);
        if (flawed.size() < fewest) {
            fewest = flawed.size();
            best = std::move(next);
        }
        finer.merge(flawed);
    }
    return best;
}

/// What holds for a shape however it is meshed.
struct Figures {
    std::vector<FaceIntegrals> faces;
    std::vector<CadSolid> solids;
    bool isInsideOut = false;
};

Figures figuresOf(const TopoDS_Shape& shape, const Message_ProgressRange& progress) {
    const TopExp_Explorer vertices(shape, TopAbs_VERTEX);
    const glm::dvec3 apex = vertices.More() ? toGlm(BRep_Tool::Pnt(TopoDS::Vertex(vertices.Current()))) : glm::dvec3(0);
    Figures figures{integralsOfFaces(shape, apex, progress)};
    if (isClosedSolid(shape)) {
        CadSolid& solid = figures.solids.emplace_back(solidOf(figures.faces, apex));
        figures.isInsideOut = solid.volume < 0;
        solid.volume = std::abs(solid.volume);
    }
    return figures;
}

Body withFigures(Body body, const Figures& figures) {
    CadShape& cad = *body.mesh.cad;
    cad.closed = !figures.solids.empty();
    cad.solids = figures.solids;
    cad.faces = describeFaces(body.meshed, body, figures.faces);
    appendEdges(body.meshed, body.mesh);
    cad.brep = binaryBrep(body.meshed);
    return body;
}

} // namespace

Body roughBodyOf(const TopoDS_Shape& shape, const Message_ProgressRange& progress) {
    if (!TopExp_Explorer(shape, TopAbs_FACE).More()) {
        return fromCurves(shape);
    }
    return std::ranges::all_of(shapesIn(shape, TopAbs_FACE), hasSurface) ? meshed(shape, {}, 0, false, progress)
                                                                         : fromGivenTriangles(shape);
}

Body finishedBodyOf(const TopoDS_Shape& shape, Body rough, const Message_ProgressRange& progress) {
    if (rough.meshed.IsNull()) {
        return rough;
    }
    const Figures figures = figuresOf(shape, progress);
    if (figures.isInsideOut) {
        return withFigures(meshedSoundly(shape.Reversed(), roughBodyOf(shape.Reversed(), {})), figures);
    }
    return withFigures(figures.solids.empty() ? std::move(rough) : meshedSoundly(shape, std::move(rough)), figures);
}

Body finerBodyOf(const TopoDS_Shape& shape, double deflection, const Message_ProgressRange& progress) {
    Message_ProgressScope steps(progress, nullptr, 7);
    const Figures figures = figuresOf(shape, steps.Next());
    return withFigures(
        meshed(figures.isInsideOut ? shape.Reversed() : shape, freeformFacesOf(shape), deflection, true, steps.Next(6)),
        figures);
}

} // namespace partscope::cad
