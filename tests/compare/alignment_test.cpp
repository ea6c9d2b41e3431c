#include "compare/align/best_fit.h"
#include "compare/align/pair_alignment.h"
#include "compare/align/unit_mismatch.h"
#include "compare/deviation/statistics.h"
#include "tests/compare/made_scans.h"

#include <glm/gtx/transform.hpp>
#include <gtest/gtest.h>

namespace partscope::test {
namespace {

/// A tube that is bent differently all the way round, so that no half of it has a symmetry.
Mesh lumpyRing() {
    Mesh mesh = torusMesh(40, 15, 48);
    for (glm::vec3& at : mesh.positions) {
        at +=
            glm::vec3(4 * std::sin(at.y / 17 + 1), 0.1 * at.x, 0.004 * at.x * at.z + 3 * std::sin((at.x + at.y) / 13));
    }
    return mesh;
}

/// Near enough for the alignments that need a start.
glm::dmat4 nudge() {
    return matrixOf({{0.3, -0.2, 0.25}, {0.6, -0.5, 0.8}}, glm::dvec3(10));
}

std::vector<NominalTriangle> facesWhere(const MadeNominal& design,
                                        const std::function<bool(const glm::dvec3& normal)>& wanted) {
    std::vector<NominalTriangle> faces;
    for (std::uint32_t i = 0; i < design.body->mesh.triangles.size(); ++i) {
        if (wanted(design.nominal.facets().normalOf(i))) {
            faces.push_back({0, i});
        }
    }
    return faces;
}

std::vector<NominalTriangle> facing(const MadeNominal& design, const glm::dvec3& direction) {
    return facesWhere(design, [&](const glm::dvec3& normal) { return glm::dot(normal, direction) > 0.999; });
}

class Aligning : public testing::Test {
protected:
    Random random{8};
    const MadeNominal ring{lumpyRing()};
    const MadeNominal block{boxMesh({0, 0, 0}, {60, 40, 20})};
};

TEST_F(Aligning, FindsANoisyHalfScanOnATableInAnyPose) {
    const auto surface = samplesOn(ring.nominal, 20'000);
    for (int round = 0; round < 4; ++round) {
        const glm::dvec3 side = directionFrom(random);
        const auto half = noisy(halfOf(surface, side), 0.02, random);
        const glm::dmat4 pose = poseFrom(random, round == 0 ? 1e6 : 100);
        const Cloud cloud(withTable(half, surface, side, random), pose);
        const Alignment alignment = bestFit(ring.nominal, cloud.scan);
        EXPECT_LT(largestMove(alignment.transform * pose, half), 0.02);
        EXPECT_TRUE(alignment.isGood());
        EXPECT_NEAR(alignment.residual, 0.02, 0.002);
        EXPECT_NEAR(*alignment.overlap, 0.9, 0.005);
        EXPECT_NEAR(glm::determinant(alignment.transform), 1, 1e-12);
        const Deviation deviation =
            deviationOf(ring.nominal, cloud.scan.moved(alignment.transform), {.distance = alignment.suggestedLimit});
        EXPECT_NEAR(static_cast<double>(deviation.tooFar), 10'000.0 / 9, 40);
    }
}

TEST_F(Aligning, ADentDoesNotPullAndTheAnswerIsAlwaysTheSame) {
    auto surface = samplesOn(ring.nominal, 10'000);
    for (SurfaceSample& sample : surface) {
        sample.point -= sample.normal * (sample.point.x > 25 && sample.point.z > 0 ? 0.3 : 0.0);
    }
    const auto points = noisy(surface, 0.01, random);
    const glm::dmat4 pose = poseFrom(random, 100);
    const Cloud cloud(points, pose);
    const Alignment alignment = bestFit(ring.nominal, cloud.scan);
    EXPECT_LT(largestMove(alignment.transform * pose, points), 0.005);
    EXPECT_EQ(bestFit(ring.nominal, cloud.scan).transform, alignment.transform);
}

TEST_F(Aligning, AMeshOfFewVerticesFindsItsTwin) {
    const MadeNominal wedge(Mesh{.positions = {{0, 0, 0}, {50, 0, 0}, {10, 30, 0}, {5, 8, 20}},
                                 .triangles = {{0, 2, 1}, {0, 1, 3}, {1, 2, 3}, {2, 0, 3}}});
    const glm::dmat4 pose = poseFrom(random, 100);
    const Alignment alignment = bestFit(wedge.nominal, Scan(std::array{PlacedBody{wedge.body.get(), pose}}));
    EXPECT_TRUE(alignment.isGood());
    EXPECT_LT(largestMove(alignment.transform * pose, wedge.nominal.facets().vertices()), 1e-5);
}

TEST_F(Aligning, SymmetryIsReportedAndAScanNearlyInPlaceStays) {
    const MadeNominal pin(cylinderMesh(10, 50, 360));
    for (const MadeNominal* design : {&block, &pin}) {
        const auto points = noisy(samplesOn(design->nominal, 4000), 0.02, random);
        const Alignment alignment = bestFit(design->nominal, Cloud(points, nudge()).scan);
        EXPECT_TRUE(alignment.ambiguous);
        EXPECT_FALSE(alignment.poor);
        // The pin may keep the nudge's turn about its axis.
        EXPECT_LT(largestMove(alignment.transform * nudge(), points), design == &pin ? 0.3 : 0.01);
    }
}

TEST_F(Aligning, TheOtherHandOfANearlySymmetricPartIsNotAGoodFit) {
    Mesh mesh = torusMesh(40, 15, 48);
    for (glm::vec3& at : mesh.positions) {
        // An egg with a lid that slopes, symmetric about Y = 0 but for one boss.
        const bool boss = glm::distance(at, glm::vec3(20, 35, 15)) < 13;
        at = {at.x * (at.x > 0 ? 1.4F : 1), at.y, at.z * (at.z > 0 ? 1.2F + at.x / 100 : 1) + (boss ? 6.0F : 0)};
    }
    const MadeNominal design(mesh);
    const auto points = noisy(samplesOn(design.nominal, 6000), 0.02, random);
    EXPECT_TRUE(bestFit(design.nominal, Cloud(points).scan).isGood());
    const Alignment other = bestFit(design.nominal, Cloud(points, glm::scale(glm::dvec3(1, -1, 1))).scan);
    EXPECT_GT(other.overlap, 0.9);
    EXPECT_TRUE(other.mirrored);
    EXPECT_FALSE(other.isGood());
}

TEST_F(Aligning, AnotherPartAndOtherUnitsAreNotGoodFits) {
    EXPECT_TRUE(bestFit(ring.nominal, Cloud(noisy(samplesOn(block.nominal, 2000), 0.02, random)).scan).poor);

    const auto half = noisy(halfOf(samplesOn(ring.nominal, 2000), {1, 0, 0}), 0.02, random);
    const Alignment inInches = bestFit(ring.nominal, Cloud(half, glm::scale(glm::dvec3(1 / 25.4))).scan);
    EXPECT_EQ(inInches.units, UnitMismatch::ScanTooSmall);
    EXPECT_FALSE(inInches.isGood());
    EXPECT_EQ(unitMismatchOf(ring.nominal, Cloud(half, glm::scale(glm::dvec3(25.4))).scan.sample(1000)),
              UnitMismatch::ScanTooLarge);
    EXPECT_EQ(unitMismatchOf(ring.nominal, half), UnitMismatch::None);

    const Cloud onePlace(std::vector(20, glm::dvec3(1)));
    EXPECT_EQ(bestFit(ring.nominal, onePlace.scan).failure, AlignmentFailure::TooFewPoints);
}

TEST_F(Aligning, PairsGiveTheMoveOrAReason) {
    for (int count = 3; count < 12; ++count) {
        const glm::dmat4 pose = poseFrom(random, 1000);
        std::vector<PointPair> pairs;
        for (int i = 0; i < count; ++i) {
            const glm::dvec3 point = random.within(50);
            pairs.push_back({point, movedBy(pose, point)});
        }
        const Alignment alignment = alignByPairs(pairs);
        EXPECT_TRUE(alignment.isGood());
        EXPECT_CLOSE(movedBy(alignment.transform, {70, 80, 90}), (movedBy(pose, {70, 80, 90})), 1e-8);
    }
    const glm::dvec3 o(0);
    const glm::dvec3 x(1, 0, 0);
    const glm::dvec3 y(0, 1, 0);
    const glm::dvec3 z(0, 0, 1);
    using Pairs = std::vector<PointPair>;
    EXPECT_EQ(alignByPairs(Pairs{{o, o}, {x, x}}).failure, AlignmentFailure::TooFewPoints);
    EXPECT_EQ(alignByPairs(Pairs{{o, o}, {x, x}, {2.0 * x, y}}).failure, AlignmentFailure::PointsInLine);
    EXPECT_EQ(alignByPairs(Pairs{{o, o}, {x, 25.4 * x}, {y, 25.4 * y}}).units, UnitMismatch::ScanTooSmall);
    const Alignment mirrored = alignByPairs(Pairs{{o, o}, {x, x}, {y, y}, {z, -z}});
    EXPECT_TRUE(mirrored.poor);
    EXPECT_NEAR(glm::determinant(mirrored.transform), 1, 1e-12);
}

TEST_F(Aligning, OnChosenFacesTheOthersHaveNoSay) {
    auto points = noisy(samplesOn(block.nominal, 10'000), 0.005, random);
    for (glm::dvec3& point : points) {
        point *= 1.01;
    }
    const Cloud cloud(points, nudge());
    const auto faces = facesWhere(block, [](const glm::dvec3& normal) { return normal.x + normal.y + normal.z < 0; });
    const Alignment alignment = bestFitOn(faces, block.nominal, cloud.scan);
    EXPECT_TRUE(alignment.isGood());
    EXPECT_LT(largestMove(alignment.transform * nudge(), points), 0.005);
    EXPECT_TRUE(bestFitOn(facing(block, {0, 0, 1}), block.nominal, cloud.scan).ambiguous);
    EXPECT_EQ(bestFitOn({}, block.nominal, cloud.scan).failure, AlignmentFailure::TooFewPoints);
}

} // namespace
} // namespace partscope::test
