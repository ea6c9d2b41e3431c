#include "geometry/body.h"
#include "geometry/query/median_split.h"
#include "tests/support/shapes.h"

#include <gtest/gtest.h>

#include <map>
#include <numbers>

namespace partscope::test {
namespace {

/// The triangles drawn when errors up to `tolerance` are accepted at `focus`, and more with distance from it.
Mesh cutThrough(const Detail& detail, const glm::vec3& focus, float tolerance) {
    const auto acceptable = [&](int number) {
        const Simplification& step = detail.simplifications[number];
        return step.error <= tolerance * std::max(0.0F, glm::distance(step.bounds.centre, focus) - step.bounds.radius);
    };
    Mesh cut;
    for (const Cluster& cluster : detail.clusters) {
        if ((cluster.madeBy < 0 || acceptable(cluster.madeBy)) &&
            (cluster.replacedBy < 0 || !acceptable(cluster.replacedBy))) {
            for (std::size_t i = 0; i < cluster.indices.size(); i += 3) {
                const auto first = static_cast<std::uint32_t>(cut.positions.size());
                cut.triangles.push_back({first, first + 1, first + 2});
                for (std::size_t k = i; k < i + 3; ++k) {
                    cut.positions.push_back(cluster.vertices[cluster.indices[k]].position);
                }
            }
        }
    }
    return cut;
}

TEST(Detail, EveryCutIsClosedAndKeepsTheShape) {
    const Body body = prepareBody(soupOf(torusMesh(40, 12, 300, 0.1)), Purpose::Navigating);
    Random random(3);
    std::map<std::size_t, int> sizes;
    for (int round = 0; round < 16; ++round) {
        const Mesh cut =
            cutThrough(body.detail, random.within(130), static_cast<float>(std::pow(10, random.between(-4.5, -2.3))));
        ++sizes[cut.triangles.size()];
        const Body seen = prepareBody(cut, Purpose::Measuring);
        EXPECT_NE(seen.solidity.defect, Defect::Holes) << round;
        EXPECT_NE(seen.solidity.defect, Defect::ReversedFaces) << round;
        EXPECT_NEAR(seen.area, body.area, 0.03 * body.area);
    }
    EXPECT_GT(sizes.size(), 8U);
    EXPECT_LT(sizes.begin()->first, body.mesh.triangles.size() / 10);
}

TEST(Detail, TheFinestCutIsTheMeshItself) {
    const Body body = prepareBody(torusMesh(40, 12, 100, 0.1), Purpose::Navigating);
    const Body cut = prepareBody(cutThrough(body.detail, {}, 0), Purpose::Measuring);
    EXPECT_EQ(cut.mesh.triangles.size(), body.mesh.triangles.size());
    EXPECT_NEAR(cut.solidity.volume.value_or(0), *body.solidity.volume, 1e-6);
}

TEST(Detail, LooseTrianglesStillGetACoarseLevel) {
    Mesh confetti;
    Random random(4);
    for (std::uint32_t i = 0; i < 60'000; ++i) {
        const glm::dvec3 at = random.within(50);
        confetti.positions.insert(confetti.positions.end(), {at, at + random.within(4), at + random.within(4)});
        confetti.triangles.push_back({3 * i, 3 * i + 1, 3 * i + 2});
    }
    EXPECT_LT(cutThrough(prepareBody(confetti, Purpose::Navigating).detail, glm::vec3(1e5F), 1).triangles.size(),
              5000U);
}

TEST(Detail, ACylinderIsSmoothRoundItsSideAndCrispAtItsEnds) {
    const Body body = prepareBody(soupOf(cylinderMesh(10, 30, 24)), Purpose::Drawing);
    for (const DrawnVertex& vertex : body.detail.clusters.front().vertices) {
        const glm::vec3 normal = unpack(vertex.normal);
        const glm::vec3 radial(vertex.position.x / 10, vertex.position.y / 10, 0);
        const glm::vec3 axial(0, 0, vertex.position.z > 0 ? 1 : -1);
        EXPECT_LT(std::min(glm::distance(normal, radial), glm::distance(normal, axial)), 0.03F);
    }
    const double rim = 24 * 2 * 10 * std::sin(std::numbers::pi / 24);
    EXPECT_NEAR(body.detail.edgeLength, 2 * rim, 1e-3);
}

TEST(Detail, WrongNormalsInAFileAreNotUsed) {
    Mesh mesh = soupOf(boxMesh({0, 0, 0}, {1, 1, 1}));
    mesh.triangles.resize(2);
    for (const glm::vec3& wrong : {glm::vec3(0), glm::vec3(0, 0, 1), glm::vec3(1, 0, 0)}) {
        mesh.normals.assign(mesh.positions.size(), wrong);
        const Body body = prepareBody(mesh, Purpose::Drawing);
        for (const DrawnVertex& vertex : body.detail.clusters.front().vertices) {
            EXPECT_EQ(unpack(vertex.normal), glm::vec3(0, 0, -1));
        }
    }
}

TEST(Preview, IsSmallAndLiesOnTheSurface) {
    const Body preview = previewBody(soupOf(torusMesh(40, 12, 300)), 32);
    EXPECT_LT(preview.mesh.triangles.size(), 8000U);
    EXPECT_GT(preview.mesh.triangles.size(), 1000U);
    EXPECT_CLOSE(preview.bounds.size(), (104, 104, 24), 1e-4);
    for (const glm::vec3& position : preview.mesh.positions) {
        EXPECT_NEAR(std::hypot(std::hypot(position.x, position.y) - 40, position.z), 12, 0.3);
    }
}

TEST(MedianSplit, HalvesAtTheMedianEvenAmongEqualKeys) {
    Random random(5);
    std::vector<Located> items;
    for (std::uint32_t i = 0; i < 5000; ++i) {
        items.push_back({{random.below(40), 0, 0}, i});
    }
    const Runs runs = splitAtMedians(items, 700);
    ASSERT_EQ(runs.runs, 8U);
    const auto x = [](const Located& item) { return item.position.x; };
    for (std::size_t run = 1; run < runs.runs; ++run) {
        EXPECT_LE(x(std::ranges::max(runs.of(items, run - 1), {}, x)), x(std::ranges::min(runs.of(items, run), {}, x)));
    }
}

TEST(Preparing, StopsWhenCancelled) {
    std::stop_source stop;
    const Progress progress(stop.get_token(), [&](double) { stop.request_stop(); });
    EXPECT_THROW(prepareBody(torusMesh(40, 12, 100), Purpose::Navigating, progress), Cancelled);
}

TEST(Preview, OfAMeshThatIsLostInTheRoundingOfItsOriginStaysInPlace) {
    Mesh speck = boxMesh(glm::dvec3(0), glm::dvec3(1e-9));
    speck.origin = glm::dvec3(1e9);
    EXPECT_CLOSE(previewBody(speck, 32).bounds.centre(), (1e9, 1e9, 1e9), 1e-6);
}

TEST(Detail, AClusterThatMayBeCulledHasAllItsNormalsInItsCone) {
    int narrow = 0;
    const Body body = prepareBody(torusMesh(40, 12, 300, 0.02), Purpose::Navigating);
    for (const Cluster& cluster : body.detail.clusters) {
        narrow += cluster.coneSine < 1 ? 1 : 0;
        for (std::size_t i = 0; cluster.coneSine < 1 && i < cluster.indices.size(); i += 3) {
            const auto at = [&](std::size_t corner) { return cluster.vertices[cluster.indices[i + corner]].position; };
            const glm::vec3 cross = glm::cross(at(1) - at(0), at(2) - at(0));
            ASSERT_GE(glm::dot(cross, cluster.coneAxis),
                      (std::sqrt(1 - cluster.coneSine * cluster.coneSine) - 1e-3) * glm::length(cross));
        }
    }
    EXPECT_GT(narrow, 0);
}

} // namespace
} // namespace partscope::test
