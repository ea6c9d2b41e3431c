#include "metrology/findings.h"

#include "metrology/checks/evaluation.h"
#include "metrology/concerns.h"

namespace partscope {
namespace {

/// A defect must not pass for a fixture, which reaches further from the part than this share of its size.
constexpr double leastFixtureReach = 1.0 / 25;

/// With a doubt, the value stands only if it fails anyway.
Check judged(Check check, const std::optional<Diagnostic>& doubt) {
    Dimension limits = check.dimension;
    limits.nominal = check.nominal.value_or(0);
    if (doubt && verdictOf(limits, check.actual) != Verdict::Fail) {
        check.actual.reset();
        check.problem = doubt;
    }
    check.verdict = verdictOf(limits, check.actual);
    return check;
}

Check wholeSurfaceOf(const Measurement& measured, double tolerance, const std::optional<Diagnostic>& objection) {
    Check check{.dimension = {.quantity = Quantity::Deviation}, .nominal = 0};
    if (std::isfinite(tolerance)) {
        check.dimension.lower = -tolerance;
        check.dimension.upper = tolerance;
    }
    if (objection || !measured.largest) {
        return judged(check, objection.value_or(Diagnostic("all_left_out", "No point is within the limits.")));
    }
    check.actual = measured.largest;
    check.points = measured.statistics ? measured.statistics->count : 0;
    if (!measured.worst.empty()) {
        check.ends = {measured.worst.front().point};
    }
    // Rounded like the distances, so that a point right at the tolerance is within it.
    if (std::abs(*check.actual) > static_cast<float>(tolerance)) {
        check.verdict = Verdict::Fail;
        return check;
    }
    return judged(check, measured.masked.empty() ? std::nullopt : std::optional(maskingWarning()));
}

/// Whether the dimension's features are there, and can have its quantity.
bool canBeAsked(const Evaluation& evaluation) {
    const auto& [dimension, nominal] = std::tie(evaluation.dimension, evaluation.nominal);
    if (dimension.isSpotDeviation()) {
        return !nominal.features.empty() || !evaluation.design.partOf(dimension.anchors.front());
    }
    return nominal.find(dimension.quantity) || std::ranges::count(checksOnlyOf(nominal), dimension.quantity) > 0;
}

Check checkOnActual(Evaluation evaluation, const std::optional<Diagnostic>& objection) {
    const Dimension& dimension = evaluation.dimension;
    const Reading& nominal = evaluation.nominal;
    const Diagnostic impossible = unmeasurable::notFromAScan().diagnostic;
    Check check{.dimension = dimension, .nominal = nominalOf(dimension), .ends = nominal.ends};
    if (!canBeAsked(evaluation)) {
        return judged(check, nominal.problem.value_or(impossible));
    }
    check.nominal = check.nominal ? *check.nominal : nominal.find(dimension.quantity)->value;
    const auto evaluate = kindOf(dimension.quantity).evaluate;
    if (objection || !evaluate) {
        return judged(check, objection.value_or(impossible));
    }
    try {
        check.actual = evaluate(evaluation);
    } catch (const Refusal& refusal) {
        return judged(check, refusal.diagnostic);
    }
    for (const ActualFeature& feature : evaluation.features) {
        check.points += feature.points;
    }
    return judged(check, evaluation.doubt);
}

} // namespace

Verdict verdictOf(std::span<const Check> checks, Alignment fit) {
    const auto any = [&](Verdict verdict) { return std::ranges::count(checks, verdict, &Check::verdict) > 0; };
    if (any(Verdict::Fail) && fit.fits()) {
        return Verdict::Fail;
    }
    fit.ambiguous &= std::ranges::any_of(
        checks, [](const Check& check) { return !check.dimension.isWholeSurface() && check.verdict != Verdict::None; });
    if (any(Verdict::NotMeasured) || any(Verdict::Fail) || (any(Verdict::Pass) && !fit.isGood())) {
        return Verdict::NotMeasured;
    }
    return any(Verdict::Pass) ? Verdict::Pass : Verdict::None;
}

Findings findingsOf(const Comparison& comparison, std::span<const Dimension> dimensions, std::span<const int> models,
                    const PartFinder& parts, const Design& design, const std::optional<Alignment>& alignment,
                    const Measurement& measured, const Progress& progress) {
    const double tolerance = comparison.tolerance;
    const std::optional<Diagnostic> objection = objectionTo(measured, alignment, tolerance);
    const Alignment fit = alignment.value_or(Alignment());
    Findings found{.checks = {wholeSurfaceOf(measured, tolerance, objection)},
                   .alignment = alignment,
                   .tolerance = tolerance,
                   .points = measured.statistics ? measured.statistics->count : 0,
                   .cropped = measured.deviation.cropped,
                   .tooFar = measured.deviation.tooFar,
                   .warnings = warningsAbout(measured, alignment)};
    if (fit.fits()) {
        found.statistics = std::isfinite(tolerance) ? statisticsOf(measured.deviation, tolerance) : measured.statistics;
        found.notMeasured = measured.notMeasured;
    }
    if (!objection) {
        found.worst = measured.worst;
        if (std::abs(measured.largest.value_or(0)) > leastFixtureReach * design.surface->bounds().diagonal()) {
            found.fixtureLimit = fit.suggestedLimit;
        }
    }

    const Progress silent = progress.silent();
    ActualFeatures features(design, measured, silent);
    for (double done = 0; const Dimension& dimension : dimensions) {
        progress.report(done++ / static_cast<double>(dimensions.size()));
        // One whose model is gone may have been meant as a check, so the part must not pass without it.
        const bool orphaned = std::ranges::any_of(
            dimension.anchors, [&](const PartAnchor& anchor) { return std::ranges::count(models, anchor.model) == 0; });
        const bool toleranced = dimension.lower || dimension.upper;
        if (isCheck(dimension, comparison) || (orphaned && toleranced)) {
            const Reading nominal = design.measurer->read(parts, dimension.anchors, silent);
            found.checks.push_back(checkOnActual({dimension, nominal, design, measured, features, silent}, objection));
        } else if (toleranced) {
            found.warnings.push_back(
                Diagnostic("not_on_nominal", "“%1” is not on the nominal, so it is not checked.").with(dimension.name));
        }
    }
    found.verdict = verdictOf(found.checks, fit);
    return found;
}

} // namespace partscope
