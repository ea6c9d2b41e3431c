#include "metrology/findings.h"

#include "metrology/checks/judgement.h"
#include "metrology/concerns.h"

#include <algorithm>

namespace partscope {
namespace {

/// A defect must not pass for a fixture, which reaches further from the part than this share of its size.
constexpr double leastFixtureReach = 1.0 / 25;

/// How far the nominal differs from itself under its symmetries, by features that are too fine to guide a fit.
double fineAsymmetryOf(const Nominal& nominal, std::span<const glm::dmat4> symmetries) {
    const Facets& facets = nominal.facets();
    const double fine = nominal.bounds().diagonal() / 200;
    double furthest = 0;
    for (const glm::dmat4& symmetry : symmetries) {
        for (std::size_t i = 0; i < facets.triangles().size(); i += facets.triangles().size() / 20'000 + 1) {
            const glm::dvec3 middle = middleOf(facets.cornersOf(static_cast<std::uint32_t>(i)));
            const auto own = nominal.closestTo(middle, fine);
            const auto foot = own ? nominal.closestTo(movedBy(symmetry, own->point), fine) : std::nullopt;
            furthest = std::max(furthest, foot ? std::abs(foot->distance) : 0);
        }
    }
    return furthest;
}

/// A check keeps its verdict only if it has the same one in each other pose that fits as well.
void tryOtherPoses(std::vector<CheckResult>& results, const MeasuredPart& part, const PartFinder& parts,
                   const Alignment& alignment, const Progress& progress) {
    const Diagnostic doubt(
        "depends_on_pose",
        "The part fits in several poses, and the verdict differs between them. Place the scan roughly first.");
    const auto isAsAligned = [](const Check& check) { return check.isOnAll() && check.datums.empty(); };
    for (std::size_t done = 0; const glm::dmat4& symmetry : alignment.symmetries) {
        progress.report(static_cast<double>(done++) / static_cast<double>(alignment.symmetries.size()));
        MeasuredPart other{part.plan,     part.design,
                           part.measured, {part.plan, part.design, parts, part.progress, symmetry},
                           part.actual,   part.progress};
        for (std::size_t i = 0; i < results.size(); ++i) {
            const Check& check = part.plan.checks[i];
            const bool isJudged = results[i].verdict == Verdict::Pass || results[i].verdict == Verdict::Fail;
            if (isJudged && !isAsAligned(check) && resultOf(check, other).verdict != results[i].verdict) {
                results[i] = notMeasured(results[i], doubt);
            }
        }
    }
    for (CheckResult& result : results) {
        // A mark on a round part may have come to lie anywhere around it.
        if (result.verdict == Verdict::Fail && isAsAligned(result.check) && !alignment.symmetries.empty() &&
            std::abs(*part.measured.largest()) < 1.5 * fineAsymmetryOf(*part.measured.nominal, alignment.symmetries)) {
            result = notMeasured(result, doubt);
        }
    }
}

} // namespace

Verdict verdictOf(std::span<const CheckResult> checks) {
    for (const Verdict verdict : {Verdict::Fail, Verdict::NotMeasured, Verdict::Pass}) {
        if (std::ranges::any_of(checks, [&](const CheckResult& each) {
                return (each.check.waiver.empty() ? each.verdict : Verdict::Pass) == verdict;
            })) {
            return verdict;
        }
    }
    return Verdict::None;
}

Findings findingsOf(const Plan& plan, const PartFinder& parts, const Design& design,
                    const std::optional<Alignment>& alignment, const Measurement& measured, const Progress& progress) {
    const double tolerance = plan.surfaceTolerance();
    const std::optional<Diagnostic> objection = objectionTo(measured, alignment, tolerance);
    const Alignment fit = alignment.value_or(Alignment());
    Findings found{.quality = measured.clean.quality,
                   .alignment = alignment,
                   .tolerance = tolerance,
                   .points = measured.statistics ? measured.statistics->count : 0,
                   .cropped = measured.evenDeviation().cropped,
                   .tooFar = measured.evenDeviation().tooFar,
                   .warnings = warningsAbout(measured, alignment)};
    if (fit.fits()) {
        found.statistics = std::isfinite(tolerance) ? measured.statisticsFor(tolerance) : measured.statistics;
        found.notMeasured = measured.notMeasured;
    }
    if (!objection) {
        const double largest = std::abs(measured.largest().value_or(0));
        found.largest = measured.masked.empty() || largest > tolerance ? measured.largest() : std::nullopt;
        found.worst = measured.worst;
        if (largest > leastFixtureReach * design.surface->bounds().diagonal()) {
            found.fixtureLimit = fit.suggestedLimit;
        }
    }
    const Progress silent = progress.silent();
    ActualFeatures actual(design, measured, silent);
    MeasuredPart part{plan, design, measured, {plan, design, parts, silent}, actual, silent};
    for (const Check& check : plan.checks) {
        progress.step(0, 0.7).report(static_cast<double>(found.checks.size()) /
                                     static_cast<double>(plan.checks.size()));
        found.checks.push_back(resultOf(check, part, objection));
    }
    tryOtherPoses(found.checks, part, parts, fit, progress.step(0.7, 1));
    if (const auto waived =
            std::ranges::count_if(plan.checks, [](const Check& check) { return !check.waiver.empty(); });
        waived > 0) {
        found.warnings.push_back(
            Diagnostic("checks_waived", "Checks that are waived, and do not count for the verdict: %1.").with(waived));
    }
    found.verdict = fit.fits() ? verdictOf(found.checks) : Verdict::NotMeasured;
    return found;
}

} // namespace partscope
