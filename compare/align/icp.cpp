#include "compare/align/icp.h"

#include "compare/align/motion.h"
#include "compare/align/trimmed_centroid.h"
#include "geometry/parallel.h"
#include "geometry/query/surface_sample.h"

namespace partscope {
namespace {

using Feet = std::vector<std::optional<NominalPoint>>;

/// Of the nominal's size: however clean a scan is, a part's own faults reach this far.
constexpr double narrowestOnSurface = 1.0 / 500;
/// Of the nominal's size: well beyond all that can count as lying on it.
constexpr double judgedReach = 1.0 / 20;
/// Of the nominal's size: a smaller limit would leave out real dents with the fixture.
constexpr double leastSuggestedLimit = 1.0 / 100;
/// A table or a fixture may make up a quarter of a scan.
constexpr double leastOverlap = 0.75;
/// A hold this weak comes from facets and noise, not from the shape.
constexpr double slidingHold = 2e-4;

double spreadOf(const Feet& feet) {
    std::vector<double> distances;
    distances.reserve(feet.size());
    for (const auto& foot : feet) {
        distances.push_back(foot ? foot->distance : INFINITY);
    }
    return robustSpread(std::move(distances));
}

MotionEquations equationsOf(const Feet& feet, const Refinement& fit, const TrimmedCentroid& centroid) {
    MotionEquations equations(movedBy(fit.pose, centroid.centre), centroid.radius);
    for (const auto& foot : feet) {
        if (foot) {
            equations.add(foot->point, foot->normal, foot->distance, biweight(foot->distance, fit.reach));
        }
    }
    return equations;
}

} // namespace

FootFinder feetOn(const Nominal& nominal) {
    return [&nominal](const glm::dvec3& point, double reach, std::size_t) { return nominal.closestTo(point, reach); };
}

Feet feetOf(PointSpan points, const glm::dmat4& pose, const FootFinder& find, double reach, const Progress& progress) {
    Feet feet(points.size());
    forEachBlock(points.size(), 1024, progress, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            feet[i] = find(movedBy(pose, points[i]), reach, i);
        }
    });
    return feet;
}

std::vector<glm::dvec3> pointsToAlign(const Scan& scan, std::size_t count) {
    constexpr std::size_t manyVertices = 200'000;
    if (!scan.isSurface() || scan.size() >= manyVertices) {
        return scan.sample(count);
    }
    std::vector<glm::dvec3> points;
    for (const SurfaceSample& sample : sampleSurface(Facets(scan.parts()), count, 3)) {
        points.push_back(sample.point);
    }
    return points;
}

Refinement icp(Refinement start, PointSpan points, const FootFinder& find, int mostSteps, const Progress& progress) {
    const TrimmedCentroid centroid = trimmedCentroidOf(points);
    Refinement fit = start;
    for (int step = 0; step < mostSteps; ++step) {
        progress.report(1.0 * step / mostSteps);
        const Feet feet = feetOf(points, fit.pose, find, fit.reach, progress.silent());
        const Refinement before = fit;
        fit.pose = equationsOf(feet, fit, centroid).solved(1e-4) * fit.pose;
        fit.spread = spreadOf(feet);
        const double moved = distanceBetween(before.pose, fit.pose, centroid);
        // Not at once to the noise: when most points are on faces that already fit, the rest must still be heard.
        const double least = std::max({biweightLimit * fit.spread, 3 * moved, 1e-5 * centroid.radius});
        fit.reach = std::clamp(least, 0.5 * fit.reach, fit.reach);
        if (fit.reach > 0.9 * before.reach && moved < 1e-3 * fit.reach) {
            break;
        }
    }
    return fit;
}

Alignment judged(const glm::dmat4& pose, PointSpan points, const Nominal& nominal, const Progress& progress) {
    const double size = nominal.bounds().diagonal();
    const Feet feet = feetOf(points, pose, feetOn(nominal), judgedReach * size, progress);
    const double spread = spreadOf(feet);
    const double onSurface = std::clamp(onSurfaceSpreads * spread, narrowestOnSurface * size, widestOnSurface * size);
    double count = 0;
    double squares = 0;
    for (const auto& foot : feet) {
        if (foot && std::abs(foot->distance) <= onSurface) {
            ++count;
            squares += foot->distance * foot->distance;
        }
    }
    const double overlap = count / static_cast<double>(points.size());
    const double residual = count > 0 ? std::sqrt(squares / count) : onSurface;
    // A small scan fits anywhere to within a little of the nominal's size.
    const double extent = std::min(size, 4 * trimmedCentroidOf(points).radius);
    return {.transform = pose,
            .residual = residual,
            .overlap = overlap,
            .suggestedLimit = std::max(2 * onSurface, leastSuggestedLimit * size),
            .poor = overlap < leastOverlap || residual > poorResidual * extent};
}

bool canSlide(const Refinement& fit, PointSpan points, const FootFinder& find, const Progress& progress) {
    return equationsOf(feetOf(points, fit.pose, find, fit.reach, progress), fit, trimmedCentroidOf(points))
               .weakestHold() < slidingHold;
}

} // namespace partscope
