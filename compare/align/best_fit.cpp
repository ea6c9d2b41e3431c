#include "compare/align/best_fit.h"

#include "compare/align/icp.h"
#include "compare/align/motion.h"
#include "compare/align/pose_search.h"
#include "compare/align/trimmed_centroid.h"
#include "compare/align/unit_mismatch.h"
#include "geometry/parallel.h"

#include <numeric>

namespace partscope {
namespace {

/// Of the nominal's size: finer than in `judged`, so that small features decide between poses.
constexpr double narrowestForRivals = 1.0 / 1000;
/// Of the nominal's size: how far off a scan may be where it lies, and after the pose search.
constexpr double reachInPlace = 1.0 / 15;
constexpr double reachAfterSearch = 1.0 / 50;
/// Of the nominal's size: poses that are nearer than this are one, stopped at different steps.
constexpr double distinctPoses = 1.0 / 200;
/// The mirror image is fitted on fewer points, so its residual may be this many times as large.
constexpr double mirrorResidualSlack = 1.5;
constexpr std::size_t fittedPoints = 20'000;
constexpr std::size_t fewestToFit = 6;

PointSpan firstOf(PointSpan points, std::size_t count) {
    return points.first(std::min(count, points.size()));
}

bool areEnough(PointSpan points) {
    return points.size() >= fewestToFit && std::isnormal(trimmedCentroidOf(points).radius);
}

struct Rival {
    Refinement fit;
    /// For each point, from zero on the surface to one off it.
    std::vector<double> misfits;
    double total = 0;

    /// Whether its points fit worse than chance can explain.
    [[nodiscard]] bool losesTo(const Rival& other) const {
        double squares = 0;
        for (std::size_t i = 0; i < misfits.size(); ++i) {
            squares += std::pow(misfits[i] - other.misfits[i], 2);
        }
        // Three standard deviations, and two stray points.
        const double byChance = 3 * std::sqrt(squares) + 2;
        return total - other.total > byChance;
    }
};

/// Refines the rivals on `fitted`, and keeps those that `tried` cannot tell from the best. The best comes first.
void compete(std::vector<Rival>& rivals, const Nominal& nominal, PointSpan fitted, PointSpan tried,
             const Progress& progress) {
    const FootFinder find = [&](const glm::dvec3& point, double reach, std::size_t) {
        const auto foot = nominal.facets().footOf(point, reach);
        return foot ? std::optional(NominalPoint{foot->distance, foot->point, foot->normal}) : std::nullopt;
    };
    forEachBlock(rivals.size(), 1, progress.step(0, 0.5), [&](std::size_t i, std::size_t) {
        rivals[i].fit = icp(rivals[i].fit, fitted, find, 10, progress.silent());
    });
    const double size = nominal.bounds().diagonal();
    const double spread = std::ranges::min(rivals, {}, [](const Rival& rival) { return rival.fit.spread; }).fit.spread;
    const double onSurface = std::clamp(onSurfaceSpreads * spread, narrowestForRivals * size, widestOnSurface * size);
    forEachBlock(rivals.size(), 1, progress.step(0.5, 1), [&](std::size_t i, std::size_t) {
        Rival& rival = rivals[i];
        rival.misfits.clear();
        for (const auto& foot : feetOf(tried, rival.fit.pose, find, onSurface, progress.silent())) {
            rival.misfits.push_back(foot ? 1 - biweight(foot->distance, onSurface) : 1);
        }
        rival.total = std::accumulate(rival.misfits.begin(), rival.misfits.end(), 0.0);
        // More points may show a face that the few missed.
        rival.fit.reach = std::max(rival.fit.reach, 2 * onSurface);
    });
    std::ranges::stable_sort(rivals, {}, &Rival::total);
    std::erase_if(rivals, [best = rivals.front()](const Rival& rival) { return rival.losesTo(best); });
}

/// The poses that are left after the search and a first round. The best comes first.
std::vector<Rival> rivalsFor(const Nominal& nominal, PointSpan points, const Progress& progress) {
    const double size = nominal.bounds().diagonal();
    // Staying in place is always one of them.
    std::vector<Rival> rivals{{{glm::dmat4(1), reachInPlace * size}}};
    for (const glm::dmat4& pose : searchPoses(nominal.facets(), firstOf(points, 2000), progress.step(0, 0.65))) {
        rivals.push_back({{pose, reachAfterSearch * size}});
    }
    compete(rivals, nominal, firstOf(points, 500), firstOf(points, 4000), progress.step(0.65, 1));
    return rivals;
}

/// The other hand of a nearly symmetric part fits but for a few features, which look like a fixture.
bool fitsBetterMirrored(const Alignment& alignment, const Nominal& nominal, PointSpan points,
                        const Progress& progress) {
    // Of the points: more than two fits of one scan differ by.
    constexpr double clearly = 0.01;
    if (alignment.poor || *alignment.overlap + clearly > 1) {
        return false;
    }
    std::vector<glm::dvec3> image(points.begin(), points.end());
    std::ranges::for_each(image, [](glm::dvec3& point) { point.x = -point.x; });
    const Refinement fit =
        icp(rivalsFor(nominal, image, progress).front().fit, firstOf(image, 2000), feetOn(nominal), 15, progress);
    const Alignment other = judged(fit.pose, image, nominal, progress);
    return *other.overlap > *alignment.overlap + clearly &&
           other.residual < mirrorResidualSlack * alignment.residual + 1e-5 * nominal.bounds().diagonal();
}

} // namespace

Alignment bestFit(const Nominal& nominal, const Scan& scan, const Progress& progress) {
    const std::vector<glm::dvec3> points = pointsToAlign(scan, fittedPoints);
    if (!areEnough(points)) {
        return {.failure = AlignmentFailure::TooFewPoints};
    }
    const double size = nominal.bounds().diagonal();
    const TrimmedCentroid centroid = trimmedCentroidOf(points);
    const std::vector<Rival> rivals = rivalsFor(nominal, points, progress.step(0, 0.6));

    const auto travelOf = [&](const Rival& rival) { return distanceBetween(rival.fit.pose, glm::dmat4(1), centroid); };
    const auto differ = [&](const Rival& a, const Rival& b) {
        return distanceBetween(a.fit.pose, b.fit.pose, centroid) > distinctPoses * size;
    };
    // The one that travels least, and the best few others.
    std::vector<Rival> finalists{std::ranges::min(rivals, {}, travelOf)};
    for (const Rival& rival : rivals) {
        if (finalists.size() < 8 &&
            std::ranges::all_of(finalists, [&](const Rival& other) { return differ(rival, other); })) {
            finalists.push_back(rival);
        }
    }
    if (finalists.size() > 1) {
        compete(finalists, nominal, firstOf(points, 4000), points, progress.step(0.6, 0.8));
    }
    const Rival& chosen = *std::ranges::min_element(finalists, {}, travelOf);

    const Refinement fit = icp(chosen.fit, points, feetOn(nominal), 30, progress.step(0.8, 0.95));
    Alignment alignment = judged(fit.pose, points, nominal, progress.step(0.95, 1));
    alignment.ambiguous = std::ranges::any_of(finalists, [&](const Rival& rival) { return differ(rival, chosen); }) ||
                          canSlide(fit, points, feetOn(nominal), progress.silent());
    for (const Rival& rival : finalists) {
        // A scan that lay in place already has said which of a symmetric part's poses is meant.
        if (differ(rival, chosen) && travelOf(chosen) > roughlyInPlace * size) {
            alignment.symmetries.push_back(fit.pose * glm::inverse(rival.fit.pose));
        }
    }
    alignment.units = unitMismatchOf(nominal, points, alignment);
    alignment.mirrored = fitsBetterMirrored(alignment, nominal, points, progress.silent());
    alignment.poor |= alignment.mirrored;
    return alignment;
}

Alignment bestFitOn(std::span<const NominalTriangle> faces, const Nominal& nominal, const Scan& scan,
                    const Progress& progress) {
    std::vector<NominalTriangle> sorted(faces.begin(), faces.end());
    std::ranges::sort(sorted);
    const FootFinder find = [&](const glm::dvec3& point, double reach, std::size_t) {
        const auto foot = nominal.closestTo(point, reach);
        return foot && std::ranges::binary_search(sorted, foot->on) ? foot : std::nullopt;
    };
    // Small faces have few of the points.
    const std::vector<glm::dvec3> all = pointsToAlign(scan, 10 * fittedPoints);
    Refinement fit{.reach = roughlyInPlace * nominal.bounds().diagonal()};
    std::vector<glm::dvec3> points;
    // The first pose takes some points for those of a neighbouring face.
    for (int round = 0; round < 2; ++round) {
        const Progress step = progress.step(0.45 * round, 0.45 * (round + 1));
        fit.reach = roughlyInPlace * nominal.bounds().diagonal();
        const auto feet = feetOf(all, fit.pose, find, fit.reach, step.step(0, 0.5));
        points.clear();
        for (std::size_t i = 0; i < all.size() && points.size() < fittedPoints; ++i) {
            if (feet[i]) {
                points.push_back(all[i]);
            }
        }
        if (!areEnough(points)) {
            return {.failure = AlignmentFailure::TooFewPoints};
        }
        fit = icp(fit, points, find, 30, step.step(0.5, 1));
    }
    Alignment alignment = judged(fit.pose, firstOf(all, fittedPoints), nominal, progress.step(0.9, 1));
    // The other faces may be far off: that is what such an alignment is meant to show.
    const Alignment onFaces = judged(fit.pose, points, nominal, progress.silent());
    alignment.residual = onFaces.residual;
    alignment.poor = onFaces.poor;
    alignment.ambiguous = canSlide(fit, points, find, progress.silent());
    alignment.units = unitMismatchOf(nominal, all, alignment);
    return alignment;
}

} // namespace partscope
