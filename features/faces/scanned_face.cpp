#include "features/faces/scanned_face.h"

#include "features/fit/best_shape.h"
#include "geometry/sampling.h"

#include <algorithm>

namespace partscope {
namespace {

/// In standard deviations: all but one in two thousand of a face's points lie within it.
constexpr double faceBand = 3.5;
/// In units of the noise: a curved shape must stand clear of it, or its radius means nothing.
constexpr double leastBulge = 8;
/// In units of the noise: a shape that leaves more is off by as much as the noise itself.
constexpr double worstFit = 1.4;
constexpr std::size_t patchSize = 150;

/// The middle of the roughnesses of small patches, as a few may hold an edge.
double noiseOf(const std::vector<glm::dvec3>& patch) {
    constexpr std::size_t few = 22;
    std::vector<double> deviations;
    std::vector<std::pair<double, std::size_t>> ranked(patch.size());
    std::vector<glm::dvec3> nearest(few);
    for (std::size_t centre = 0; centre < patch.size(); centre += 10) {
        for (std::size_t i = 0; i < patch.size(); ++i) {
            const glm::dvec3 apart = patch[i] - patch[centre];
            ranked[i] = {glm::dot(apart, apart), i};
        }
        std::ranges::nth_element(ranked, ranked.begin() + few);
        std::transform(ranked.begin(), ranked.begin() + few, nearest.begin(),
                       [&](const auto& each) { return patch[each.second]; });
        deviations.push_back(roughnessOf(nearest));
    }
    std::ranges::sort(deviations);
    return deviations[deviations.size() / 2];
}

} // namespace

std::vector<glm::dvec3> pointsOf(const NearPoints& scan, const std::vector<std::uint32_t>& numbers) {
    std::vector<glm::dvec3> points(numbers.size());
    std::ranges::transform(numbers, points.begin(), [&](std::uint32_t number) { return scan.pointOf(number); });
    return points;
}

std::optional<ScannedFace> scannedFaceAt(const NearPoints& scan, std::uint32_t seed, double rounding,
                                         const Progress& progress) {
    if (scan.size() < patchSize) {
        return std::nullopt;
    }
    const glm::dvec3 centre = scan.pointOf(seed);
    std::vector<std::uint32_t> face = scan.nearest(centre, patchSize);
    std::vector<glm::dvec3> sample = pointsOf(scan, face);
    const double step = glm::distance(sample[16], centre);
    const double noise = std::max(noiseOf(sample), rounding);
    // A shape fitted to a patch is good a little beyond it, so the reach grows by steps. At first a curved face is a
    // plane.
    double reach = glm::distance(sample.back(), centre);
    std::optional<Primitive> shape;
    for (std::size_t before = 0; face.size() > before + before / 200;) {
        before = face.size();
        shape = quickShapeFor(sample, shape, noise);
        if (!shape) {
            return std::nullopt;
        }
        reach *= 1.7;
        const double band = std::max(faceBand * rmsOf(*shape, sample), rounding);
        face = scan.flood(
            seed, step,
            [&](const glm::dvec3& point) {
                return glm::distance(point, centre) < reach && std::abs(offsetFrom(*shape, point).distance) < band;
            },
            progress);
        if (face.size() < patchSize / 2) {
            return std::nullopt;
        }
        sample = pointsOf(scan, evenSampleOf(face, std::clamp<std::size_t>(face.size() / 16, patchSize, 4000)));
    }
    sample = pointsOf(scan, evenSampleOf(face, 200'000));
    shape = refined(*shape, sample, progress);

    const bool curved = face.size() >= patchSize && std::sqrt(spreadOf(sample).values[0]) > leastBulge * noise;
    if (rmsOf(*shape, sample) > worstFit * noise || (shape->kind != Primitive::Kind::Plane && !curved)) {
        return std::nullopt;
    }
    return ScannedFace{*shape, std::move(face)};
}

} // namespace partscope
