#include "tests/compare/made_scans.h"

#include "compare/align/motion.h"
#include "geometry/vectors.h"

#include <glm/gtc/quaternion.hpp>

#include <numbers>

namespace partscope::test {
namespace {

double normalFrom(Random& random) {
    const double radius = std::sqrt(-2 * std::log(1 - random.between(0, 1)));
    return radius * std::cos(random.between(0, 2 * std::numbers::pi));
}

glm::dvec3 normalsFrom(Random& random) {
    return {normalFrom(random), normalFrom(random), normalFrom(random)};
}

Mesh cloudOf(PointSpan points, const glm::dmat4& pose) {
    Mesh mesh{.origin = movedBy(pose, points.front())};
    for (const glm::dvec3& point : points) {
        mesh.positions.emplace_back(movedBy(pose, point) - mesh.origin);
    }
    return mesh;
}

} // namespace

Design::Design(Mesh mesh, const glm::dmat4& transform)
    : body(std::make_unique<Body>(prepareBody(std::move(mesh), Purpose::Measuring))),
      nominal(std::array{PlacedBody{body.get(), transform}}) {}

Cloud::Cloud(PointSpan points, const glm::dmat4& pose)
    : body(std::make_unique<Body>(prepareBody(cloudOf(points, pose), Purpose::Measuring))),
      scan(std::array{PlacedBody{body.get()}}) {}

std::vector<SurfaceSample> samplesOn(const Nominal& nominal, std::size_t count) {
    std::vector<SurfaceSample> samples = sampleSurface(nominal.facets(), count, 77);
    for (SurfaceSample& sample : samples) {
        sample.point = nominal.closestTo(sample.point)->point;
    }
    return samples;
}

std::vector<SurfaceSample> halfOf(std::vector<SurfaceSample> samples, const glm::dvec3& side) {
    std::ranges::nth_element(samples, samples.begin() + std::ssize(samples) / 2, std::greater(),
                             [&](const SurfaceSample& sample) { return glm::dot(sample.point, side); });
    samples.resize(samples.size() / 2);
    return samples;
}

std::vector<glm::dvec3> noisy(std::span<const SurfaceSample> samples, double noise, Random& random) {
    std::vector<glm::dvec3> points;
    for (const SurfaceSample& sample : samples) {
        points.push_back(sample.point + noise * normalsFrom(random));
    }
    return points;
}

std::vector<glm::dvec3> withTable(std::vector<glm::dvec3> points, std::span<const SurfaceSample> whole,
                                  const glm::dvec3& up, Random& random) {
    const glm::dmat3 axes = frameAbout(up);
    Box box;
    for (const SurfaceSample& sample : whole) {
        box.add(sample.point * axes);
    }
    for (std::size_t left = points.size() / 9; left > 0; --left) {
        const glm::dvec3 over = box.centre() + random.within(0.75) * box.size();
        points.push_back(axes * glm::dvec3(over.x, over.y, box.min.z));
    }
    return points;
}

glm::dvec3 directionFrom(Random& random) {
    return glm::normalize(normalsFrom(random));
}

glm::dmat4 poseFrom(Random& random, double reach) {
    glm::dmat4 pose = glm::mat4_cast(glm::normalize(glm::dquat{normalFrom(random), normalsFrom(random)}));
    pose[3] = glm::dvec4(random.within(reach), 1);
    return pose;
}

double largestMove(const glm::dmat4& transform, PointSpan points) {
    double largest = 0;
    for (const glm::dvec3& point : points) {
        const double move = glm::distance(movedBy(transform, point), point);
        largest = move <= largest ? largest : move;
    }
    return largest;
}

} // namespace partscope::test
