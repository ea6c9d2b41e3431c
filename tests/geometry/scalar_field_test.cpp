#include "geometry/extent.h"
#include "geometry/query/closest.h"
#include "geometry/scalar_field.h"
#include "geometry/smoothing.h"
#include "tests/support/poses.h"

namespace partscope::test {
namespace {

TEST(FineMesh, IsTheSameClosedSurfaceInAboutTheWantedNumberOfTriangles) {
    for (const Mesh& mesh : {cube(0, 10), cylinderMesh(3, 80, 60), cylinderMesh(30, 1, 90)}) {
        inRandomPoses(mesh, 3, [](const Body& body, const glm::dmat4&, double scale) {
            const FineMesh fine = fineMeshOf(body, 5000);
            EXPECT_GT(fine.mesh.triangles.size(), 3500U);
            EXPECT_LT(fine.mesh.triangles.size(), 6000U);
            EXPECT_NEAR(areaOf(fine.mesh) / body.area, 1, 1e-4);
            const Body whole = prepareBody(soupOf(fine.mesh), Purpose::Measuring);
            EXPECT_NEAR(whole.solidity.volume.value_or(0) / *body.solidity.volume, 1, 1e-4);
            for (std::size_t i = 0; i < fine.mesh.positions.size(); i += 7) {
                const Triangle source = body.mesh.triangles[fine.sourceOfVertex[i]];
                const glm::dvec3 point = fine.mesh.positions[i];
                EXPECT_CLOSE(closestOnTriangle(body.mesh.cornersOf(source), point), (point), 1e-4 * scale);
                EXPECT_GT(glm::dot(fine.mesh.normals[i], normalOf(body.mesh, source)), 0.99);
            }
        });
    }
}

TEST(FineMesh, LeavesADenseMeshAsItIs) {
    const Mesh ring = torusMesh(40, 10, 60);
    const FineMesh fine = fineMeshOf(prepareBody(ring, Purpose::Measuring), 500);
    EXPECT_EQ(fine.mesh.triangles.size(), ring.triangles.size());
    EXPECT_EQ(fine.mesh.positions.size(), ring.positions.size());
}

} // namespace
} // namespace partscope::test
