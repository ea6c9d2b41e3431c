#include "analysis/health/flaws.h"
#include "analysis/health/health.h"
#include "tests/support/poses.h"

#include <map>

namespace partscope::test {
namespace {

using Counts = std::map<std::string, std::size_t>;

/// In every pose, the mesh has these counts and no others.
void expectCounts(const Mesh& mesh, const Counts& expected) {
    inRandomPoses(mesh, 12, [&](const Body& body, const glm::dmat4&, double) {
        const Health health = healthOf(body);
        Counts counts{{"shells", health.shells},
                      {"holes", health.holes},
                      {"boundary", health.boundaryEdges.size()},
                      {"non-manifold", health.nonManifoldEdges.size()},
                      {"flipped", health.flippedTriangles.size()},
                      {"degenerate", health.degenerateTriangles.size()},
                      {"duplicate", health.duplicateTriangles.size()},
                      {"crossing", health.crossingTriangles.size()}};
        std::erase_if(counts, [](const auto& entry) { return entry.second == 0; });
        EXPECT_EQ(counts, expected);
    });
}

TEST(Health, SoundShellsHaveNoDefectWhicheverWayTheyFace) {
    expectCounts(joined(joined(torusMesh(40, 10, 40, 0.1), cylinderMesh(5, 9, 48)), reversed(cube(60, 70))),
                 {{"shells", 3}});
}

TEST(Health, HolesThatTouchAtAVertexAreTwo) {
    Mesh mesh = cube(0, 10);
    mesh.triangles.erase(mesh.triangles.begin() + 2, mesh.triangles.begin() + 4);
    expectCounts(mesh, {{"shells", 1}, {"holes", 1}, {"boundary", 4}});
    // These two share only the torus's vertex 11.
    Mesh ring = torusMesh(40, 10, 10);
    ring.triangles.erase(ring.triangles.begin() + 22);
    ring.triangles.erase(ring.triangles.begin());
    expectCounts(ring, {{"shells", 1}, {"holes", 2}, {"boundary", 6}});
}

TEST(Health, TheFewerTrianglesAreTheFlippedOnes) {
    Mesh mesh = cube(0, 10);
    for (const int triangle : {0, 3, 7}) {
        std::swap(mesh.triangles[triangle][0], mesh.triangles[triangle][1]);
    }
    expectCounts(mesh, {{"shells", 1}, {"flipped", 3}});
    expectCounts(reversed(mesh), {{"shells", 1}, {"flipped", 3}});
}

TEST(Health, DuplicateAndDegenerateTrianglesAreFound) {
    Mesh mesh = cube(0, 10);
    mesh.triangles.push_back({0, 0, 5});
    expectCounts(mesh, {{"shells", 1}, {"degenerate", 1}});
    mesh.triangles.back() = mesh.triangles.front();
    expectCounts(mesh, {{"shells", 1}, {"duplicate", 1}, {"non-manifold", 3}});
}

TEST(Health, CubesThatShareAnEdgeAreNotManifold) {
    expectCounts(joined(cube(0, 10), boxMesh({10, 10, 0}, {20, 20, 10})), {{"shells", 1}, {"non-manifold", 1}});
}

TEST(Health, CrossingCountsAndTouchingDoesNot) {
    // A post through one triangle of the top: that triangle, and the eight of the post's sides.
    expectCounts(joined(cube(0, 10), boxMesh({6, 1, 8}, {8, 3, 12})), {{"shells", 2}, {"crossing", 9}});
    expectCounts(joined(cube(0, 10), boxMesh({6, 1, 10}, {8, 3, 12})), {{"shells", 2}});
}

std::vector<Flaw> flawsIn(const Body& body, Flaw::Kind kind) {
    std::vector<Flaw> flaws = flawsOf(body, healthOf(body));
    std::erase_if(flaws, [&](const Flaw& flaw) { return flaw.kind != kind; });
    return flaws;
}

TEST(Flaws, EachLoopAndPatchComesOnce) {
    Mesh mesh = torusMesh(40, 10, 20);
    for (const std::size_t i : {300U, 301U, 500U}) {
        std::swap(mesh.triangles[i][0], mesh.triangles[i][1]);
    }
    mesh.triangles.push_back(mesh.triangles[700]);
    // Two quads that meet at a corner.
    mesh.triangles.erase(mesh.triangles.begin() + 42, mesh.triangles.begin() + 44);
    mesh.triangles.erase(mesh.triangles.begin(), mesh.triangles.begin() + 2);
    inRandomPoses(mesh, 4, [](const Body& body, const glm::dmat4&, double) {
        const std::vector<Flaw> holes = flawsIn(body, Flaw::Kind::Hole);
        ASSERT_EQ(holes.size(), 2U);
        EXPECT_EQ(holes[0].edges.size(), 4U);
        EXPECT_EQ(holes[1].edges.size(), 4U);
        EXPECT_EQ(flawsIn(body, Flaw::Kind::Flipped).size(), 2U);
        EXPECT_EQ(flawsIn(body, Flaw::Kind::Duplicate).size(), 1U);
        EXPECT_EQ(flawsIn(body, Flaw::Kind::NonManifoldEdge).size(), 1U);
        EXPECT_EQ(flawsIn(body, Flaw::Kind::Shell).size(), 1U);
    });
}

TEST(Flaws, TwoSurfacesThatCrossAreOnePlaceAndShellsComeLargestFirst) {
    Mesh mesh = joined(joined(cube(-1, 2), cube(0, 10)), cube(20, 21));
    mesh.origin = {100, 0, 0};
    const Body body = prepareBody(mesh, Purpose::Measuring);
    EXPECT_EQ(flawsIn(body, Flaw::Kind::Crossing).size(), 1U);
    const std::vector<Flaw> shells = flawsIn(body, Flaw::Kind::Shell);
    ASSERT_EQ(shells.size(), 3U);
    EXPECT_EQ(shells[0].bounds, (Box{{100, 0, 0}, {110, 10, 10}}));
    EXPECT_EQ(shells[2].triangles.size(), 12U);
}

} // namespace
} // namespace partscope::test
