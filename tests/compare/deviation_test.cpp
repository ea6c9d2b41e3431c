#include "compare/deviation/coverage.h"
#include "compare/deviation/section_deviation.h"
#include "compare/deviation/statistics.h"
#include "compare/deviation/worst_places.h"
#include "tests/compare/made_scans.h"
#include "tests/support/poses.h"

#include <gmock/gmock.h>

#include <glm/gtx/transform.hpp>

namespace partscope::test {
namespace {

using testing::ElementsAre;

/// The top of the box from (0, 0, -1) to (40, 40, 0), up to x = `width`, in steps of a quarter.
std::vector<glm::dvec3> topFace(double width, const std::function<double(const glm::dvec2&)>& height) {
    std::vector<glm::dvec3> points;
    for (int column = 0; column < 4 * width; ++column) {
        for (int row = 0; row < 160; ++row) {
            const glm::dvec2 place(0.125 + column / 4.0, 0.125 + row / 4.0);
            points.emplace_back(place, height(place));
        }
    }
    return points;
}

class Deviations : public testing::Test {
protected:
    MadeNominal plate{boxMesh({0, 0, -1}, {40, 40, 0})};
    static constexpr double plateArea = 2 * 40 * 40 + 4 * 40;
};

TEST_F(Deviations, FollowTheScansOrderAndCountWhatIsLeftOut) {
    const Cloud cloud(std::vector<glm::dvec3>{{5, 5, 0.5}, {35, 5, 9}, {5, 5, -0.25}, {5, 5, 7}, {5, 5, -3}});
    const Deviation deviation = deviationOf(plate.nominal, cloud.scan, {Box{{0, 0, -9}, {20, 20, 9}}, 3});
    const auto leftOut = testing::IsNan();
    EXPECT_THAT(deviation.distances, ElementsAre(0.5F, leftOut, -0.25F, leftOut, 2.0F));
    EXPECT_EQ(deviation.cropped, 1);
    EXPECT_EQ(deviation.tooFar, 1);

    const DeviationStatistics figures = *statisticsOf(deviation, 0.5);
    EXPECT_EQ(figures.count, 3);
    EXPECT_DOUBLE_EQ(figures.mean, 0.75);
    EXPECT_DOUBLE_EQ(figures.sd, std::sqrt((0.0625 + 1 + 1.5625) / 3));
    EXPECT_DOUBLE_EQ(figures.rms, std::sqrt((0.25 + 0.0625 + 4) / 3));
    EXPECT_EQ(figures.min, -0.25);
    EXPECT_EQ(figures.max, 2);
    EXPECT_DOUBLE_EQ(figures.within(), 2.0 / 3);

    const DeviationHistogram histogram = histogramOf(deviation, -0.5, 0.5, 2);
    EXPECT_THAT(histogram.bins, ElementsAre(1, 1));
    EXPECT_EQ(histogram.above, 1);

    EXPECT_FALSE(statisticsOf(deviationOf(plate.nominal, cloud.scan, {.distance = 0.1})));
}

TEST_F(Deviations, CountAVertexOnceHoweverOftenTheMeshRepeatsIt) {
    Mesh soup = soupOf(boxMesh({1, 1, 1}, {2, 2, 3}));
    soup.normals.resize(soup.positions.size(), {0, 0, 1});
    const Body body = prepareBody(soup, Purpose::Measuring);
    const Scan twice(std::array{PlacedBody{&body}, PlacedBody{&body, glm::translate(glm::dvec3(1))}});
    const Deviation deviation = deviationOf(plate.nominal, twice);
    ASSERT_EQ(deviation.distances.size(), 72);
    for (std::size_t i = 0; i < 72; ++i) {
        EXPECT_EQ(deviation.distances[i], body.mesh.positions[i % 36].z + (i < 36 ? 0.0F : 1.0F));
    }
    EXPECT_EQ(statisticsOf(deviation)->count, 16);
    EXPECT_EQ(statisticsOf(deviation)->mean, 2.5);
}

TEST_F(Deviations, EachBumpAndDentIsOneWorstPlace) {
    const auto hill = [](const glm::dvec2& from) { return std::max(0.0, 1 - glm::length(from) / 6); };
    const Cloud cloud(topFace(40, [&](const glm::dvec2& place) {
        return 0.3 * hill(place - 10.125) - 0.4 * hill(place - 30.125) + 0.1 * hill(place - glm::dvec2(10.125, 30.125));
    }));
    std::vector<WorstPlace> all;
    for (const float distance : deviationOf(plate.nominal, cloud.scan).distances) {
        all.push_back({cloud.scan.pointAt(all.size()), distance});
    }
    const auto places = worstPlacesOf(plate.nominal, all, 3);
    ASSERT_EQ(places.size(), 3);
    EXPECT_CLOSE(places[0].point, (30.125, 30.125, -0.4), 1e-6);
    EXPECT_NEAR(places[0].distance, -0.4, 1e-6);
    EXPECT_NEAR(places[1].distance, 0.3, 1e-6);
    EXPECT_NEAR(places[2].distance, 0.1, 1e-6);
}

TEST_F(Deviations, WhatACloudMissedIsNotMeasuredEvenBehindAThinWall) {
    const MadeNominal foil(boxMesh({0, 0, -0.1}, {40, 40, 0}));
    const Cloud cloud(topFace(20, [](const glm::dvec2& place) { return place.y / 100; }));
    const LocalDeviation local(foil.nominal, cloud.scan, deviationOf(foil.nominal, cloud.scan));
    EXPECT_NEAR(unmeasuredShareOf(local), 0.75, 0.01);
    const auto [mesh, values] = deviationMapsOf(local).front();
    int wrong = 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const glm::dvec3 place = mesh.origin + glm::dvec3(mesh.positions[i]);
        const bool onTop = mesh.normals[i].z > 0.9;
        wrong += onTop && place.x < 20 && !(std::abs(values[i] - place.y / 100) < 0.002);
        wrong += (!onTop || place.x > 21) && !std::isnan(values[i]);
    }
    EXPECT_EQ(wrong, 0);
}

TEST_F(Deviations, AMeshCoversAllThatItsTrianglesSpan) {
    const Body slope = prepareBody(
        {.positions = {{0, 0, 0}, {20, 0, 0}, {20, 40, 0.4}, {0, 40, 0.4}}, .triangles = {{0, 1, 2}, {0, 2, 3}}},
        Purpose::Measuring);
    const Scan scan(std::array{PlacedBody{&slope}});
    const LocalDeviation local(plate.nominal, scan, deviationOf(plate.nominal, scan));
    EXPECT_NEAR(unmeasuredShareOf(local), 1 - 20 * 40 / plateArea, 0.01);
    EXPECT_NEAR(local.at({10, 30, 0}, {0, 0, 1}).value_or(0), 0.3, 1e-4);
    EXPECT_FALSE(local.at({10, 30, -1}, {0, 0, -1}));
}

TEST_F(Deviations, ASmallerRevisionIsMeasuredAllOver) {
    const MadeNominal design(cube(0, 20));
    const Body smaller = prepareBody(cube(0.1, 19.9), Purpose::Measuring);
    const Scan scan(std::array{PlacedBody{&smaller}});
    const LocalDeviation local(design.nominal, scan, deviationOf(design.nominal, scan));
    EXPECT_LT(unmeasuredShareOf(local), 0.03);
    EXPECT_NEAR(local.at({20, 5, 7}, {1, 0, 0}).value_or(0), -0.1, 1e-6);
}

TEST_F(Deviations, ACompleteScanMissesExactlyNothing) {
    const MadeNominal block(boxMesh({0, 0, 0}, {60, 40, 20}));
    Random random(3);
    for (const std::size_t count : {3000U, 60'000U}) {
        const Cloud cloud(noisy(samplesOn(block.nominal, count), 0.02, random));
        EXPECT_EQ(unmeasuredShareOf({block.nominal, cloud.scan, deviationOf(block.nominal, cloud.scan)}), 0);
    }
    const Scan itself(block.nominal.parts());
    EXPECT_EQ(unmeasuredShareOf({block.nominal, itself, deviationOf(block.nominal, itself)}), 0);
}

TEST_F(Deviations, TheUnmeasuredShareIsTheAreaOfTheFacesLeftOutAndIsWhatTheMapShowsGrey) {
    const MadeNominal block(boxMesh({0, 0, 0}, {60, 40, 20}));
    auto samples = samplesOn(block.nominal, 40'000);
    std::erase_if(samples, [](const SurfaceSample& sample) { return sample.normal.z < -0.5 || sample.normal.x > 0.5; });
    Random random(4);
    const Cloud cloud(noisy(samples, 0, random));

    const LocalDeviation local(block.nominal, cloud.scan, deviationOf(block.nominal, cloud.scan));
    const double missed = (60.0 * 40 + 40 * 20) / (2 * (60 * 40 + 40 * 20 + 60 * 20));
    EXPECT_NEAR(unmeasuredShareOf(local), missed, 0.01);

    const auto [mesh, values] = deviationMapsOf(local).front();
    double grey = 0;
    for (const Triangle& triangle : mesh.triangles) {
        grey += std::isnan(values[triangle[0]]) ? areaOf(mesh.cornersOf(triangle)) : 0;
    }
    EXPECT_NEAR(grey / block.body->area, missed, 0.01);
}

TEST_F(Deviations, AScanThatIsAllLeftOutMissesEverything) {
    const Cloud cloud(topFace(1, [](const glm::dvec2&) { return 5; }));
    EXPECT_EQ(unmeasuredShareOf({plate.nominal, cloud.scan, deviationOf(plate.nominal, cloud.scan, {.distance = 1})}),
              1);
}

TEST_F(Deviations, WhiskersStandOnTheOutlineAndPointOutward) {
    const Cloud cloud(topFace(20, [](const glm::dvec2&) { return 0.2; }));
    const LocalDeviation local(plate.nominal, cloud.scan, deviationOf(plate.nominal, cloud.scan));
    const auto rows = whiskersOf(local, {{0, 13, 0}, {0, -1, 0}}, 0.5);
    ASSERT_EQ(rows.size(), 1);
    EXPECT_EQ(rows[0].size(), 164);
    for (const auto& [point, normal, distance] : rows[0]) {
        EXPECT_NEAR(point.y, 13, 1e-9);
        EXPECT_NEAR(plate.nominal.closestTo(point + normal)->distance, 1, 1e-9);
        if (normal.z > 0.9 && point.x < 20) {
            EXPECT_NEAR(distance.value_or(0), 0.2, 1e-6);
        } else if (normal.z < 0.9 || point.x > 21) {
            EXPECT_FALSE(distance);
        }
    }
}

TEST_F(Deviations, CanBeCancelled) {
    std::stop_source stop;
    stop.request_stop();
    const Cloud cloud(topFace(1, [](const glm::dvec2&) { return 0; }));
    EXPECT_THROW(deviationOf(plate.nominal, cloud.scan, {}, {stop.get_token(), {}}), Cancelled);
}

TEST(Histogram, CountsEveryPointOnceHoweverWideOrNarrowItIs) {
    const Deviation deviation{.distances = {0}, .counted = {true}};
    EXPECT_THAT(histogramOf(deviation, -INFINITY, INFINITY, 1).bins, ElementsAre(1));
    EXPECT_THAT(histogramOf(deviation, -1e-320, 1e-320, 1).bins, ElementsAre(1));
}

} // namespace
} // namespace partscope::test
