#include "geometry/exact_surface.h"
#include "io/open_scene.h"
#include "io/prepare_nominal.h"
#include "tests/compare/made_scans.h"

#include <gtest/gtest.h>

#include <BRepBuilderAPI_MakeEdge.hxx>
#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepBuilderAPI_MakeWire.hxx>
#include <BRepBuilderAPI_NurbsConvert.hxx>
#include <BRepPrimAPI_MakeCone.hxx>
#include <BRepPrimAPI_MakeCylinder.hxx>
#include <BRepPrimAPI_MakeRevol.hxx>
#include <BRepPrimAPI_MakeSphere.hxx>
#include <BRepPrimAPI_MakeTorus.hxx>
#include <BRepTools.hxx>
#include <QTemporaryDir>
#include <gp_Circ.hxx>

#include <glm/gtx/transform.hpp>

#include <numbers>

namespace partscope::test {
namespace {

/// In millimetres, as the manual states it.
constexpr double promisedAccuracy = 0.001;

using Truth = std::function<double(const glm::dvec3&)>;

/// The distance from the axis, and the height.
glm::dvec2 profileOf(const glm::dvec3& point) {
    return {std::hypot(point.x, point.y), point.z};
}

double distanceToRectangle(const glm::dvec2& point, const glm::dvec2& low, const glm::dvec2& high) {
    const glm::dvec2 beyond = glm::max(low - point, point - high);
    return glm::length(glm::max(beyond, 0.0)) + std::min(0.0, std::max(beyond.x, beyond.y));
}

/// A ring about Z whose section is the rectangle from (10, 0) to (30, 20), grown by `fillet`.
TopoDS_Shape ring(double fillet) {
    const std::array<gp_Pnt, 4> corners{gp_Pnt(30, 0, 0), gp_Pnt(30, 0, 20), gp_Pnt(10, 0, 20), gp_Pnt(10, 0, 0)};
    const std::array<gp_Vec, 4> outward{gp_Vec(1, 0, 0), gp_Vec(0, 0, 1), gp_Vec(-1, 0, 0), gp_Vec(0, 0, -1)};
    BRepBuilderAPI_MakeWire wire;
    for (std::size_t i = 0, next = 1; i < 4; ++i, next = (i + 1) % 4) {
        const gp_Pnt end = corners[next].Translated(fillet * outward[i]);
        wire.Add(BRepBuilderAPI_MakeEdge(corners[i].Translated(fillet * outward[i]), end).Edge());
        if (fillet > 0) {
            const gp_Circ circle(gp_Ax2(corners[next], -gp::DY(), gp::DX()), fillet);
            wire.Add(BRepBuilderAPI_MakeEdge(circle, end, corners[next].Translated(fillet * outward[next])).Edge());
        }
    }
    return BRepPrimAPI_MakeRevol(BRepBuilderAPI_MakeFace(wire.Wire()).Face(), gp::OZ()).Shape();
}

class CadNominal : public testing::Test {
protected:
    PlacedBody load(const TopoDS_Shape& shape) {
        const QString path = folder.filePath("part.brep");
        BRepTools::Write(shape, qPrintable(path));
        const OpenedScene opened = openScene(path, Unit::Millimetre, Purpose::Measuring);
        scene = Scene(opened.project.document, opened.library);
        return {scene.instances().front().body, scene.instances().front().transform};
    }

    /// Tries points over the faces and, above all, around the vertices of the borders and between them.
    void expectExact(const TopoDS_Shape& shape, const Truth& truth, const glm::dmat4& pose = glm::dmat4(1),
                     double scale = 1) {
        PlacedBody part = load(shape);
        const Mesh& mesh = part.body->mesh;
        std::vector<glm::dvec3> places;
        for (const SurfaceSample& sample : samplesOn(std::array{part}, 1000)) {
            places.push_back(sample.point);
        }
        Random random(5);
        for (int i = 0; i < 6000; ++i) {
            const int step = random.below(static_cast<int>(mesh.cad->edgePoints.size()) - 1);
            const auto share = static_cast<float>(std::max(0.0, random.between(-0.3, 1)));
            places.push_back(part.inWorld(glm::mix(mesh.cad->edgePoints[step], mesh.cad->edgePoints[step + 1], share)));
        }
        part.transform = pose * part.transform;
        const auto nominal = prepareNominal(std::array{part});
        EXPECT_LE(nominal->surfaceError(), promisedAccuracy);
        double worst = 0;
        for (const glm::dvec3& place : places) {
            const glm::dvec3 point = place + random.within(std::pow(10, random.between(-2.5, 0.5)));
            const NominalPoint foot = *nominal->closestTo(movedBy(pose, point));
            worst = std::max(worst, std::abs(foot.distance - scale * truth(point)));
            ASSERT_TRUE(cadFaceOf(mesh, foot.on.triangle));
            ASSERT_LT(glm::distance(foot.point + foot.distance * foot.normal, movedBy(pose, point)), 1e-6);
        }
        EXPECT_LE(worst, promisedAccuracy);
    }

    QTemporaryDir folder;
    Scene scene;
};

TEST_F(CadNominal, BoresRimsAndFilletsAreExact) {
    for (const double fillet : {0.0, 0.5, 4.0}) {
        SCOPED_TRACE(fillet);
        expectExact(ring(fillet), [&](const glm::dvec3& point) {
            return distanceToRectangle(profileOf(point), {10, 0}, {30, 20}) - fillet;
        });
    }
}

TEST_F(CadNominal, AMirroredAndScaledPartIsExact) {
    Random random(4);
    expectExact(
        ring(0),
        [](const glm::dvec3& point) {
            return distanceToRectangle(profileOf(point), {10, 0}, {30, 20});
        },
        poseFrom(random, 1e5) * glm::scale(glm::dvec3(-25.4, 25.4, 25.4)), 25.4);
}

TEST_F(CadNominal, SpheresToriAndConesAreExact) {
    expectExact(BRepPrimAPI_MakeSphere(40).Shape(), [](const glm::dvec3& point) { return glm::length(point) - 40; });
    expectExact(BRepPrimAPI_MakeTorus(30, 8).Shape(),
                [](const glm::dvec3& point) { return glm::distance(profileOf(point), glm::dvec2(30, 0)) - 8; });
    expectExact(BRepPrimAPI_MakeCone(20, 0, 30).Shape(), [](const glm::dvec3& point) {
        const glm::dvec3 at(profileOf(point), 0);
        const double distance = std::min(glm::distance(at, closestOnSegment({0, 0, 0}, {20, 0, 0}, at)),
                                         glm::distance(at, closestOnSegment({20, 0, 0}, {0, 30, 0}, at)));
        return at.y > 0 && at.x / 20 + at.y / 30 < 1 ? -distance : distance;
    });
}

TEST_F(CadNominal, CornersOfAHalfCylinderAreExact) {
    expectExact(BRepPrimAPI_MakeCylinder(25, 10, std::numbers::pi).Shape(), [](const glm::dvec3& point) {
        const double radial = profileOf(point).x - 25;
        const double across =
            point.y >= 0 ? std::max(radial, -point.y) : std::hypot(std::max(std::abs(point.x) - 25, 0.0), point.y);
        return distanceToRectangle({across, point.z}, {-100, 0}, {0, 10});
    });
}

TEST_F(CadNominal, FreeformFacesAreMeshedFinelyEnough) {
    const TopoDS_Shape splines = BRepBuilderAPI_NurbsConvert(BRepPrimAPI_MakeCylinder(6, 2).Shape()).Shape();
    expectExact(splines, [](const glm::dvec3& point) {
        return distanceToRectangle(profileOf(point), {-6, 0}, {6, 2});
    });
    expectExact(BRepBuilderAPI_NurbsConvert(BRepPrimAPI_MakeTorus(5, 2).Shape()).Shape(),
                [](const glm::dvec3& point) { return glm::distance(profileOf(point), glm::dvec2(5, 0)) - 2; });
    EXPECT_GT(Nominal(std::array{load(splines)}).surfaceError(), Nominal::wantedAccuracy);
}

TEST_F(CadNominal, AStretchedPartOwnsUpToItsTriangles) {
    const Nominal nominal(std::array{PlacedBody{load(ring(0)).body, glm::scale(glm::dvec3(1, 1, 2))}});
    EXPECT_GT(nominal.surfaceError(), Nominal::wantedAccuracy);
    EXPECT_NEAR(nominal.closestTo({0.6 * 31, 0.8 * 31, 30})->distance, 1, nominal.surfaceError());
    // A chord of up to 10° passes this far inside a circle of radius 30.
    EXPECT_NEAR(nominal.closestTo({0.6 * 31, 0.8 * 31, 30})->distance, 1, 30 * (1 - std::cos(glm::radians(5.0))));
}

} // namespace
} // namespace partscope::test
