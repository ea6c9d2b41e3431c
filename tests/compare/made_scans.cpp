#include "tests/compare/made_scans.h"

#include "geometry/exact_surface.h"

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

MadeNominal::MadeNominal(Mesh mesh, const glm::dmat4& transform)
    : body(std::make_unique<Body>(prepareBody(std::move(mesh), Purpose::Measuring))),
      nominal(std::array{PlacedBody{body.get(), transform}}) {}

Cloud::Cloud(PointSpan points, const glm::dmat4& pose)
    : body(std::make_unique<Body>(prepareBody(cloudOf(points, pose), Purpose::Measuring))),
      scan(std::array{PlacedBody{body.get()}}) {}

std::vector<SurfaceSample> samplesOn(std::span<const PlacedBody> parts, std::size_t count) {
    std::vector<std::pair<const PlacedBody*, std::uint32_t>> triangles;
    std::vector<double> areas;
    for (const PlacedBody& part : parts) {
        for (std::uint32_t i = 0; i < part.body->mesh.triangles.size(); ++i) {
            triangles.emplace_back(&part, i);
            areas.push_back(areaOf(part.cornersInWorld(part.body->mesh.triangles[i])));
        }
    }
    std::discrete_distribution<std::size_t> byArea(areas.begin(), areas.end());
    std::mt19937 engine(77);
    Random random(78);
    std::vector<SurfaceSample> samples;
    while (samples.size() < count) {
        const auto [part, triangle] = triangles[byArea(engine)];
        const Corners at = part->cornersInWorld(part->body->mesh.triangles[triangle]);
        // A place on the parallelogram, folded onto the triangle.
        glm::dvec2 shares{random.between(0, 1), random.between(0, 1)};
        shares = shares.x + shares.y > 1 ? 1.0 - shares : shares;
        glm::dvec3 point = at[0] + shares.x * (at[1] - at[0]) + shares.y * (at[2] - at[0]);
        if (const CadFace* face = exactFaceOf(part->body->mesh, triangle)) {
            point = movedBy(part->transform, projectedOnto(*face, movedBy(glm::inverse(part->transform), point)));
        }
        const double outward = glm::determinant(part->transform) < 0 ? -1 : 1;
        samples.push_back({point, outward * glm::normalize(crossOfSides(at)), triangle});
    }
    return samples;
}

std::vector<SurfaceSample> samplesOn(const Nominal& nominal, std::size_t count) {
    return samplesOn(nominal.parts(), count);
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
