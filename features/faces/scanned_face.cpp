#include "features/faces/scanned_face.h"

#include "features/fit/best_shape.h"
#include "geometry/query/median_split.h"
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
/// In units of the noise: the most that a scanner's ripple adds, which neighbouring points share.
constexpr double worstRipple = 8;
/// Of the variance that a shape leaves: ripple evens out over a sixteenth of a face, and a wrong shape does not.
constexpr double mostMisfit = 0.3;
/// Of a face's width: a part may be this wavy, however little noise its scan has.
constexpr double waviness = 1.0 / 600;
constexpr std::size_t patchSize = 150;
constexpr std::size_t mostRounds = 24;
constexpr std::size_t manyPoints = 20'000;
/// Of normal noise.
constexpr double deviationsPerMedian = 1.483;

double medianDistanceOf(const Primitive& shape, const std::vector<glm::dvec3>& points) {
    std::vector<double> distances(points.size());
    std::ranges::transform(points, distances.begin(),
                           [&](const glm::dvec3& point) { return std::abs(offsetFrom(shape, point).distance); });
    return medianOf(std::move(distances));
}

/// Whether what the shape leaves is ripple, or noise that grows towards the rim, rather than another shape.
bool leavesOnlyRipple(const Primitive& shape, const std::vector<glm::dvec3>& points) {
    std::vector<Located> places;
    for (std::uint32_t i = 0; i < points.size(); ++i) {
        places.push_back({points[i] - points[0], i});
    }
    const Runs regions = splitAtMedians(places, points.size() / 16 + 1);
    double squares = 0;
    for (std::size_t region = 0; region < regions.runs; ++region) {
        double sum = 0;
        for (const Located& place : regions.of(places, region)) {
            sum += offsetFrom(shape, points[place.number]).distance;
        }
        squares += sum * sum / static_cast<double>(regions.of(places, region).size() * points.size());
    }
    return squares < mostMisfit * std::pow(rmsOf(shape, points), 2);
}

double wavinessOf(const std::vector<glm::dvec3>& points) {
    return waviness * std::sqrt(12 * spreadOf(points).values[2]);
}

/// Without the strays that a beam gives at an edge.
std::vector<glm::dvec3> withoutStrays(std::vector<glm::dvec3> patch, double noise) {
    const std::optional<Primitive> plane = fit(Primitive::Kind::Plane, patch);
    if (!plane) {
        return patch;
    }
    const double limit = 6 * std::max(noise, medianDistanceOf(*plane, patch));
    std::erase_if(patch, [&](const glm::dvec3& point) { return std::abs(offsetFrom(*plane, point).distance) > limit; });
    return patch;
}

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

std::optional<ScannedFace> grownFrom(const NearPoints& scan, std::uint32_t seed, double rounding,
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
    sample = withoutStrays(sample, noise);
    double scatter = std::clamp(roughnessOf(sample), noise, worstRipple * noise / 2);
    std::optional<Primitive> shape;
    for (std::size_t before = 0, round = 0;
         round < mostRounds && std::max(face.size(), before) > std::min(face.size(), before) + before / 200; ++round) {
        before = face.size();
        shape = quickShapeFor(sample, shape, std::max(scatter, wavinessOf(sample) / 2));
        if (!shape) {
            return std::nullopt;
        }
        reach *= 1.7;
        // The median is not swayed by the points at a rim, where a beam grazes.
        const double rms = rmsOf(*shape, sample);
        const double band = std::max(
            faceBand * std::clamp(deviationsPerMedian * medianDistanceOf(*shape, sample), rms / 2, rms), rounding);
        scatter = std::clamp(rms, noise, worstRipple * noise / 2);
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
    // A warped plane fits some huge sphere a little better.
    if (const auto plane = fit(Primitive::Kind::Plane, sample);
        plane && rmsOf(*plane, sample) < std::min(wavinessOf(sample), 4 * rmsOf(*shape, sample))) {
        shape = plane;
    }
    const bool curved = face.size() >= patchSize && std::sqrt(spreadOf(sample).values[0]) > leastBulge * scatter;
    const bool fits =
        rmsOf(*shape, sample) <= std::max(worstFit * noise, wavinessOf(sample)) || leavesOnlyRipple(*shape, sample);
    if (!fits || (shape->kind != Primitive::Kind::Plane && !curved)) {
        return std::nullopt;
    }
    return ScannedFace{*shape, std::move(face)};
}

} // namespace

std::vector<glm::dvec3> pointsOf(const NearPoints& scan, const std::vector<std::uint32_t>& numbers) {
    std::vector<glm::dvec3> points(numbers.size());
    std::ranges::transform(numbers, points.begin(), [&](std::uint32_t number) { return scan.pointOf(number); });
    return points;
}

std::optional<ScannedFace> scannedFaceAt(const NearPoints& scan, std::uint32_t seed, double rounding,
                                         const Progress& progress) {
    std::optional<ScannedFace> face = grownFrom(scan, seed, rounding, progress);
    // A round face that is grown from its rim follows the errors of the grazing beam, so it is grown again from its
    // middle.
    for (int round = 0;
         round < 2 && face && face->shape.kind != Primitive::Kind::Plane && face->points.size() < manyPoints; ++round) {
        const glm::dvec3 mean = meanOf(pointsOf(scan, face->points));
        const glm::dvec3 middle =
            mean - offsetFrom(face->shape, mean).distance * offsetFrom(face->shape, mean).gradient;
        const auto again =
            grownFrom(scan,
                      std::ranges::min(face->points, {},
                                       [&](std::uint32_t point) { return glm::distance(scan.pointOf(point), middle); }),
                      rounding, progress);
        if (!again || again->shape.kind != face->shape.kind || 2 * again->points.size() < face->points.size()) {
            break;
        }
        face = again;
    }
    return face;
}

} // namespace partscope
