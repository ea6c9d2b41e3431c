#include "inspect/health.h"
#include "tests/inspect/poses.h"

#include <map>

namespace partscope::test {
namespace {

using Counts = std::map<std::string, std::size_t>;

/// In every pose, the mesh has these counts and no others.
void expectCounts(const Mesh& mesh, const Counts& expected) {
    inRandomPoses(mesh, 12, [&](const Body& body, const glm::dmat4&, double) {
        const Health health = healthOf(body.mesh);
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

} // namespace
} // namespace partscope::test
