#include "analysis/health/health.h"
#include "analysis/mass/oriented_box.h"
#include "io/import/cad/occt.h"
#include "tests/io/import/cad_files.h"
#include "tests/io/import/import_fixture.h"
#include <BRepBuilderAPI_MakeWire.hxx>
#include <BRepPrimAPI_MakePrism.hxx>

#include <BRepBuilderAPI_MakeEdge.hxx>
#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepBuilderAPI_NurbsConvert.hxx>
#include <BRepBuilderAPI_Transform.hxx>
#include <BRepPrimAPI_MakeCone.hxx>
#include <BRepPrimAPI_MakeSphere.hxx>
#include <BRepPrimAPI_MakeTorus.hxx>
#include <BinTools.hxx>
#include <gp_Pln.hxx>

#include <gp_Circ.hxx>
#include <gp_Elips.hxx>
#include <numbers>
#include <span>
#include <sstream>

namespace partscope::importing {
namespace {

using std::numbers::pi;

class BrepImport : public ImportTest {
protected:
    Model modelOf(const TopoDS_Shape& shape) { return import(brepOf(shape), "brep"); }
    Mesh meshOf(const TopoDS_Shape& shape) { return modelOf(shape).meshes.at(0); }

    static CadFace faceOf(const Mesh& mesh, CadFace::Kind kind, bool concave = false) {
        const auto found = std::ranges::find_if(
            mesh.cad->faces, [&](const CadFace& face) { return face.kind == kind && face.concave == concave; });
        EXPECT_NE(found, mesh.cad->faces.end());
        return found == mesh.cad->faces.end() ? CadFace() : *found;
    }
};

TEST_F(BrepImport, ABoxHasItsExactMeasuresAndNoUnit) {
    for (const bool binary : {false, true}) {
        const Model model = import(brepOf(box(1, 2, 3, {5e6, 0, 0}), binary), "brep");
        EXPECT_FALSE(model.unit);
        const CadShape& cad = model.meshes.at(0).cad.value();
        EXPECT_TRUE(cad.closed);
        EXPECT_NEAR(cad.solids.at(0).volume, 6, 1e-7);
        EXPECT_NEAR(cad.solids[0].area, 22, 1e-7);
        EXPECT_TRUE(near(cad.solids[0].centroid, {5e6 + 0.5, 1, 1.5}));
        EXPECT_TRUE(near(totalsOf(model).bounds.max, {5e6 + 1, 2, 3}));
        EXPECT_EQ(cad.edges.size(), 12);
        for (const CadFace& face : cad.faces) {
            EXPECT_GT(glm::dot(face.point - cad.solids[0].centroid, face.direction), 0.49);
        }
    }
}

TEST_F(BrepImport, ATubeTellsItsBoreFromItsOutside) {
    const Mesh mesh = meshOf(tube(2, 5, 10));
    const CadFace bore = faceOf(mesh, CadFace::Kind::Cylinder, true);
    EXPECT_DOUBLE_EQ(bore.radius, 2);
    EXPECT_NEAR(bore.area, 2 * pi * 2 * 10, 1e-6);
    EXPECT_TRUE(near(glm::abs(bore.direction), {0, 0, 1}));
    EXPECT_DOUBLE_EQ(faceOf(mesh, CadFace::Kind::Cylinder).radius, 5);
    for (const Triangle& triangle : std::span(mesh.triangles).subspan(bore.firstTriangle, bore.triangleCount)) {
        const glm::dvec3 point = mesh.origin + glm::dvec3(mesh.positions[triangle[0]]);
        EXPECT_TRUE(near(mesh.normals[triangle[0]], {-point.x / 2, -point.y / 2, 0}));
    }
}

TEST_F(BrepImport, TheHalvesOfACylinderMeetInSeamsAndThoseOfASlotInTangentEdges) {
    for (const double straight : {0.0, 5.0}) {
        const gp_Circ left(gp_Ax2({0, 0, 0}, {0, 0, 1}), 3);
        const gp_Circ right(gp_Ax2({straight, 0, 0}, {0, 0, 1}), 3);
        BRepBuilderAPI_MakeWire outline(BRepBuilderAPI_MakeEdge(left, pi / 2, 3 * pi / 2));
        if (straight > 0) {
            outline.Add(BRepBuilderAPI_MakeEdge(gp_Pnt(0, -3, 0), gp_Pnt(straight, -3, 0)));
            outline.Add(BRepBuilderAPI_MakeEdge(gp_Pnt(straight, 3, 0), gp_Pnt(0, 3, 0)));
        }
        outline.Add(BRepBuilderAPI_MakeEdge(right, -pi / 2, pi / 2));
        const Mesh mesh =
            meshOf(BRepPrimAPI_MakePrism(BRepBuilderAPI_MakeFace(outline.Wire()), gp_Vec(0, 0, 7)).Shape());
        EXPECT_EQ(std::ranges::count_if(mesh.cad->edges, &CadEdge::seam), straight > 0 ? 0 : 2);
        EXPECT_EQ(std::ranges::count_if(mesh.cad->edges, &CadEdge::tangent), straight > 0 ? 4 : 2);
    }
}

TEST_F(BrepImport, EdgesAreExactAndRunThroughVertices) {
    const Mesh mesh = meshOf(cylinder(3, 7));
    ASSERT_EQ(mesh.cad->edges.size(), 3);
    for (const CadEdge& edge : mesh.cad->edges) {
        const auto points = std::span(mesh.cad->edgePoints).subspan(edge.firstPoint, edge.pointCount);
        EXPECT_EQ(edge.seam, edge.kind == CadEdge::Kind::Line);
        EXPECT_NEAR(edge.length, edge.seam ? 7 : 6 * pi, 1e-9);
        EXPECT_TRUE(near(mesh.origin + glm::dvec3(points[0]), edge.start));
        if (!edge.seam) {
            EXPECT_EQ(edge.radius, 3);
            const glm::dvec3 step(points[1] - points[0]);
            EXPECT_GT(glm::dot(glm::cross(edge.start - edge.centre, step), edge.direction), 0);
        }
        for (const glm::vec3& point : points) {
            EXPECT_NE(std::ranges::find(mesh.positions, point), mesh.positions.end());
        }
    }
}

TEST_F(BrepImport, ASmallHoleInALargePartStaysRound) {
    const Mesh mesh = meshOf(tube(0.2, 500, 2));
    const auto hole = std::ranges::find(mesh.cad->edges, 0.2, &CadEdge::radius);
    ASSERT_NE(hole, mesh.cad->edges.end());
    EXPECT_GT(hole->pointCount, 32);
}

TEST_F(BrepImport, AConeWidensAwayFromItsApex) {
    const CadFace cone = faceOf(meshOf(BRepPrimAPI_MakeCone(4, 2, 2).Shape()), CadFace::Kind::Cone);
    EXPECT_TRUE(near(cone.point, {0, 0, 4}));
    EXPECT_TRUE(near(cone.direction, {0, 0, -1}));
    EXPECT_NEAR(cone.halfAngle, pi / 4, 1e-12);
}

TEST_F(BrepImport, ASphereHasRadialNormalsEvenAtItsPoles) {
    const Mesh mesh = meshOf(BRepPrimAPI_MakeSphere(gp_Ax2({1, 2, 3}, {1, 2, 5}), 4).Shape());
    EXPECT_EQ(faceOf(mesh, CadFace::Kind::Sphere).radius, 4);
    EXPECT_TRUE(near(mesh.cad->bounds.min, {-3, -2, -1}));
    EXPECT_TRUE(near(mesh.cad->bounds.max, {5, 6, 7}));
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        ASSERT_TRUE(near(mesh.normals[vertex],
                         (mesh.origin + glm::dvec3(mesh.positions[vertex]) - glm::dvec3(1, 2, 3)) / 4.0, 1e-4));
    }
}

TEST_F(BrepImport, ATiltedTorusMeasuresTheSameAsSplines) {
    const TopoDS_Shape torus = BRepPrimAPI_MakeTorus(gp_Ax2({0, 0, 0}, {0, 3, 4}), 10, 2).Shape();
    EXPECT_EQ(faceOf(meshOf(torus), CadFace::Kind::Torus).tubeRadius, 2);
    for (const TopoDS_Shape& shape : {torus, BRepBuilderAPI_NurbsConvert(torus).Shape()}) {
        const CadShape cad = meshOf(shape).cad.value();
        EXPECT_NEAR(cad.solids.at(0).volume / (2 * pi * pi * 10 * 4), 1, 1e-6);
        EXPECT_NEAR(cad.solids[0].area / (4 * pi * pi * 10 * 2), 1, 1e-6);
        EXPECT_TRUE(near(cad.bounds.max, {12, 10 * 0.8 + 2, 10 * 0.6 + 2}, 1e-5));
    }
}

TEST_F(BrepImport, SplinesThatArePlanesLinesOrCirclesSaySo) {
    const Mesh mesh = meshOf(BRepBuilderAPI_NurbsConvert(cylinder(3, 7)).Shape());
    EXPECT_EQ(std::ranges::count(mesh.cad->faces, CadFace::Kind::Plane, &CadFace::kind), 2);
    EXPECT_EQ(std::ranges::count(mesh.cad->edges, CadEdge::Kind::Circle, &CadEdge::kind), 2);
    EXPECT_EQ(std::ranges::count(mesh.cad->edges, CadEdge::Kind::Line, &CadEdge::kind), 1);
}

TEST_F(BrepImport, MirroredAndInsideOutSolidsFaceOutward) {
    gp_Trsf mirror;
    mirror.SetMirror(gp::XOY());
    const TopoDS_Shape solid = box(1, 2, 3);
    for (const TopoDS_Shape& shape :
         {solid.Reversed(), solid.Moved(mirror, false), BRepBuilderAPI_Transform(solid, mirror).Shape()}) {
        const Totals totals = totalsOf(modelOf(shape));
        EXPECT_NEAR(totals.volume, 6, 1e-9);
        EXPECT_NEAR(totals.exactVolume, 6, 1e-9);
    }
}

TEST_F(BrepImport, RepeatedSolidsShareAMeshAndLooseFacesAreOpen) {
    const TopoDS_Shape solid = box(1, 1, 1);
    const TopoDS_Shape sheet = cad::shapesIn(box(2, 2, 2), TopAbs_FACE)[0];
    const TopoDS_Shape curve = BRepBuilderAPI_MakeEdge(gp_Pnt(0, 0, 0), gp_Pnt(9, 0, 0)).Shape();
    const Model model = modelOf(cad::compoundOf({solid, solid.Moved(shift(3, 0, 0)), sheet, curve}));
    ASSERT_EQ(model.meshes.size(), 3);
    EXPECT_EQ(totalsOf(model).solids, 2);
    EXPECT_FALSE(model.meshes[1].cad->closed);
    EXPECT_TRUE(model.meshes[2].isWire);
}

TEST_F(BrepImport, AFaceThatCannotBeMeshedIsReported) {
    const TopoDS_Shape endless = BRepBuilderAPI_MakeFace(gp_Pln()).Shape();
    const Model model = modelOf(cad::compoundOf({box(1, 1, 1), endless}));
    EXPECT_EQ(totalsOf(model).triangles, 12);
    EXPECT_THAT(model.warnings, Contains(says("unmeshed_faces", 1.0)));
}

TEST_F(BrepImport, TheKeptShapeHasTheSameFaces) {
    const Mesh mesh = meshOf(tube(1, 2, 3));
    std::istringstream stream(mesh.cad->brep);
    TopoDS_Shape shape;
    BinTools::Read(shape, stream);
    EXPECT_EQ(cad::shapesIn(shape, TopAbs_FACE).size(), mesh.cad->faces.size());
}

TEST_F(BrepImport, TruncationIsNeverSilent) {
    expectNoSilentLoss(brepOf(cylinder(1, 2)), "brep", 15);
    expectNoSilentLoss(brepOf(cylinder(1, 2), true), "brep", 10);
}

TEST_F(BrepImport, AConeHasCleanTrianglesUpToItsApex) {
    const Body body = prepareBody(meshOf(BRepPrimAPI_MakeCone(5, 0, 3).Shape()), Purpose::Measuring);
    const Health health = healthOf(body);
    EXPECT_EQ(health.degenerateTriangles.size() + health.boundaryEdges.size() + health.crossingTriangles.size(), 0U);
}

TEST_F(BrepImport, TheSmallestBoxHoldsAnEllipse) {
    const gp_Elips outline(gp_Ax2({}, gp::DZ(), {1, 0.37, 0}), 30, 10);
    const TopoDS_Face base =
        BRepBuilderAPI_MakeFace(BRepBuilderAPI_MakeWire(BRepBuilderAPI_MakeEdge(outline).Edge()).Wire());
    const Body body = prepareBody(meshOf(BRepPrimAPI_MakePrism(base, gp_Vec(0, 0, 5)).Shape()), Purpose::Measuring);
    const OrientedBox found = smallestBoxOf(std::array{PlacedBody{&body}});
    for (int side = 0; side < 2; ++side) {
        const glm::dvec2 major = glm::normalize(glm::dvec2(1, 0.37));
        const double along = glm::dot(glm::dvec2(found.axes[side]), major);
        const double width = 2 * std::sqrt(900 * along * along + 100 * (1 - along * along));
        EXPECT_NEAR(found.size[side], width + 0.02, 0.021);
    }
}

} // namespace
} // namespace partscope::importing
