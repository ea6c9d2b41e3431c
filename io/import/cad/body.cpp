#include "io/import/cad/body.h"

#include "io/import/cad/exact_shape.h"
#include "io/import/cad/occt.h"
#include "io/import/cad/subdivision.h"
#include "io/import/cad/tessellation.h"

#include <BRepBndLib.hxx>
#include <BRepBuilderAPI_Copy.hxx>
#include <BRepGProp_Domain.hxx>
#include <BRepGProp_Face.hxx>
#include <BRepGProp_Vinert.hxx>
#include <BRep_Tool.hxx>
#include <BinTools.hxx>
#include <Bnd_Box.hxx>
#include <Message_ProgressScope.hxx>
#include <TopoDS.hxx>

#include <sstream>

namespace partscope::cad {
namespace {

bool isClosedSolid(const TopoDS_Shape& shape) {
    const auto closed = [](const TopoDS_Shape& shell) { return BRep_Tool::IsClosed(shell); };
    const std::vector<TopoDS_Shape> shells = shapesIn(shape, TopAbs_SHELL);
    return shape.ShapeType() == TopAbs_SOLID && !shells.empty() && std::ranges::all_of(shells, closed);
}

/// Volume and centroid, from the cones between `apex` and each face. The volume is negative if it is inside out.
CadSolid measureSolid(const TopoDS_Shape& solid, const glm::dvec3& apex, const Message_ProgressRange& progress) {
    const std::vector<TopoDS_Shape> faces = shapesIn(solid, TopAbs_FACE);
    std::vector<CadSolid> cones(faces.size());
    forEachStep(faces.size(), progress, [&](std::size_t index) {
        const TopoDS_Face& face = TopoDS::Face(faces[index]);
        if (face.Orientation() != TopAbs_FORWARD && face.Orientation() != TopAbs_REVERSED) {
            return;
        }
        BRepGProp_Face surface(face);
        BRepGProp_Domain outline(face);
        BRepGProp_Vinert cone;
        cone.SetLocation({apex.x, apex.y, apex.z});
        face.NbChildren() == 0 ? cone.Perform(surface, integrationTolerance)
                               : cone.Perform(surface, outline, integrationTolerance);
        cones[index] = {.volume = cone.Mass(), .centroid = toGlm(cone.CentreOfMass())};
    });
    CadSolid whole;
    glm::dvec3 moment(0);
    for (const CadSolid& cone : cones) {
        whole.volume += cone.volume;
        moment += cone.volume * (cone.centroid - apex);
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
        body.triangleCounts.push_back(body.mesh.triangles.size() - before);
    }
}

std::vector<CadFace> describeFaces(const TopoDS_Shape& shape, const Body& body, const Message_ProgressRange& progress) {
    const std::vector<TopoDS_Shape> faces = shapesIn(shape, TopAbs_FACE);
    std::vector<CadFace> described(faces.size());
    forEachStep(faces.size(), progress,
                [&](std::size_t index) { described[index] = describeFace(TopoDS::Face(faces[index])); });
    std::uint32_t first = 0;
    for (std::size_t index = 0; index < faces.size(); ++index) {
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

TopoDS_Shape freeformFacesOf(const TopoDS_Shape& shape) {
    std::vector<TopoDS_Shape> faces = shapesIn(shape, TopAbs_FACE);
    std::erase_if(faces, [](const TopoDS_Shape& face) {
        return describeFace(TopoDS::Face(face)).kind != CadFace::Kind::Freeform;
    });
    return compoundOf(faces);
}

} // namespace

Body buildBody(const TopoDS_Shape& shape, const Message_ProgressRange& progress, std::optional<double> fineDeflection) {
    if (!TopExp_Explorer(shape, TopAbs_FACE).More()) {
        return fromCurves(shape);
    }
    if (!std::ranges::all_of(shapesIn(shape, TopAbs_FACE), hasSurface)) {
        return fromGivenTriangles(shape);
    }
    Message_ProgressScope steps(progress, nullptr, fineDeflection ? 8 : 4);
    // A copy of the topology, without any triangles that came with the file.
    TopoDS_Shape own = BRepBuilderAPI_Copy(shape, false, false).Shape();
    const TopoDS_Shape freeform = fineDeflection ? freeformFacesOf(own) : TopoDS_Shape();
    if (fineDeflection) {
        // The mesher overshoots here and there.
        tessellateRims(freeform, *fineDeflection / 2, steps.Next(2));
    }
    Body body;
    body.bounds = ExactBounds(own, tessellate(own, steps.Next(2)));
    CadShape& cad = body.mesh.cad.emplace();
    cad.bounds = body.bounds.after(glm::dmat3(1));
    body.mesh.origin = cad.bounds.centre();
    cad.closed = isClosedSolid(own);
    if (cad.closed) {
        CadSolid& solid = cad.solids.emplace_back(measureSolid(own, body.mesh.origin, steps.Next()));
        if (solid.volume < 0) {
            solid.volume = -solid.volume;
            own.Reverse();
        }
    }
    if (fineDeflection) {
        const std::vector<TopoDS_Shape> faces = shapesIn(freeform, TopAbs_FACE);
        Message_ProgressScope each(steps.Next(2), nullptr, static_cast<double>(faces.size()));
        // One at a time: faces that are placed copies share their triangles.
        for (const TopoDS_Shape& face : faces) {
            subdivide(TopoDS::Face(face), *fineDeflection);
            each.Next();
        }
    }
    appendFaces(own, body);
    cad.faces = describeFaces(own, body, steps.Next());
    for (CadSolid& solid : cad.solids) {
        for (const CadFace& face : cad.faces) {
            solid.area += face.area;
        }
    }
    appendEdges(own, body.mesh);
    cad.brep = binaryBrep(own);
    return body;
}

} // namespace partscope::cad
