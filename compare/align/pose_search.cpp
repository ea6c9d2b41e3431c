#include "compare/align/pose_search.h"

#include "compare/align/motion.h"
#include "compare/align/surface_grid.h"
#include "compare/align/trimmed_centroid.h"
#include "geometry/parallel.h"
#include "geometry/sampling.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtx/norm.hpp>

#include <numbers>

namespace partscope {
namespace {

/// The grid is rough, so a pose that fits this much worse on it may yet be the true one.
constexpr double misfitSlack = 0.15;

struct Candidate {
    glm::dmat4 pose{1};
    /// From zero if all points are on the surface, to one if none is near it.
    double misfit = 1;
};

struct Stage {
    std::size_t points;
    int steps;
    /// The distance at which a point begins to lose its say, in cells, at the first step and at the last.
    double firstScale;
    double lastScale;
    std::size_t survivors;
};

constexpr std::size_t startCount = 6000;
constexpr std::array stages{Stage{48, 8, 16, 3, 600}, Stage{160, 8, 4, 1, 120}, Stage{1200, 6, 1.5, 0.5, 32}};

/// Evenly spread over all rotations: Alexa's super-Fibonacci spiral.
glm::dmat3 rotationNumber(std::size_t number) {
    const double step = static_cast<double>(number) + 0.5;
    const double inner = std::sqrt(step / startCount);
    const double outer = std::sqrt(1 - step / startCount);
    const double alpha = 2 * std::numbers::pi * step / std::numbers::sqrt2;
    const double beta = 2 * std::numbers::pi * step / 1.533751168755204;
    return glm::mat3_cast(
        glm::dquat(inner * std::sin(alpha), inner * std::cos(alpha), outer * std::sin(beta), outer * std::cos(beta)));
}

/// Where the middle of a scan of this radius might belong: the middles of pieces of the surface that are about as
/// large.
std::vector<glm::dvec3> likelyCentres(std::span<const SurfaceSample> samples, double radius, double size) {
    std::vector<glm::dvec3> points;
    for (const SurfaceSample& sample : samples.first(400)) {
        points.push_back(sample.point);
    }
    Rng rng(2);
    std::vector<TrimmedCentroid> pieces;
    for (const SurfaceSample& seed : samples.first(1000)) {
        // What is nearest to a place on the surface, or to one well off it, as a scanner is.
        const glm::dvec3 from = seed.point + seed.normal * size * std::pow(rng.fraction(), 3);
        const std::size_t count = 8 + rng.below(points.size() - 8);
        std::ranges::nth_element(points, points.begin() + static_cast<std::ptrdiff_t>(count), {},
                                 [&](const glm::dvec3& point) { return glm::distance2(point, from); });
        pieces.push_back(trimmedCentroidOf(PointSpan(points).first(count)));
    }
    std::ranges::stable_sort(pieces, {}, [&](const TrimmedCentroid& piece) { return std::abs(piece.radius - radius); });
    std::vector<glm::dvec3> centres;
    for (const TrimmedCentroid& piece : std::span(pieces).first(397)) {
        centres.push_back(piece.centre);
    }
    return centres;
}

Candidate advanced(glm::dmat4 pose, const Stage& stage, const SurfaceGrid& grid, PointSpan points,
                   const TrimmedCentroid& centroid) {
    points = points.first(std::min(points.size(), stage.points));
    const double shrinking = std::pow(stage.lastScale / stage.firstScale, 1.0 / stage.steps);
    double scale = stage.firstScale * grid.cellSize();
    for (int step = 0; step < stage.steps; ++step, scale *= shrinking) {
        MotionEquations equations(movedBy(pose, centroid.centre), centroid.radius);
        for (const glm::dvec3& point : points) {
            const glm::dvec3 there = movedBy(pose, point);
            const auto [distance, direction] = grid.gapAt(there);
            equations.add(there, direction, distance, 1 / (scale * scale + distance * distance));
        }
        pose = equations.solved(3e-3) * pose;
    }
    double misfit = 0;
    for (const glm::dvec3& point : points) {
        const double distance = grid.gapAt(movedBy(pose, point)).distance;
        misfit += distance * distance / (scale * scale + distance * distance);
    }
    return {pose, std::isfinite(misfit) ? misfit / static_cast<double>(points.size()) : 1};
}

} // namespace

std::vector<glm::dmat4> searchPoses(const Facets& surface, PointSpan points, const Progress& progress) {
    const std::vector<SurfaceSample> samples = sampleSurface(surface, 60'000);
    const SurfaceGrid grid(samples, surface.bounds());
    const TrimmedCentroid centroid = trimmedCentroidOf(points);
    const std::vector<glm::dvec3> centres = likelyCentres(samples, centroid.radius, surface.bounds().diagonal());

    std::vector<Candidate> candidates(startCount);
    for (std::size_t i = 0; i < startCount; ++i) {
        glm::dmat4& pose = candidates[i].pose = rotationNumber(i);
        pose[3] = glm::dvec4(centres[i % centres.size()] - movedBy(pose, centroid.centre), 1);
    }
    double done = 0;
    for (const Stage& stage : stages) {
        const Progress step = progress.step(done / stages.size(), (done + 1) / stages.size());
        ++done;
        forEachBlock(candidates.size(), 8, step, [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i) {
                candidates[i] = advanced(candidates[i].pose, stage, grid, points, centroid);
            }
        });
        std::ranges::stable_sort(candidates, {}, &Candidate::misfit);
        std::vector<Candidate> survivors;
        for (auto each = candidates.begin(); each != candidates.end() && survivors.size() < stage.survivors; ++each) {
            if (std::ranges::none_of(survivors, [&](const Candidate& better) {
                    return distanceBetween(better.pose, each->pose, centroid) < stage.lastScale * grid.cellSize();
                })) {
                survivors.push_back(*each);
            }
        }
        candidates = std::move(survivors);
    }
    std::vector<glm::dmat4> poses;
    for (const Candidate& candidate : candidates) {
        if (candidate.misfit <= candidates.front().misfit + misfitSlack) {
            poses.push_back(candidate.pose);
        }
    }
    return poses;
}

} // namespace partscope
