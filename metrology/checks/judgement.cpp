#include "metrology/checks/judgement.h"

#include "metrology/actual/unmeasurable.h"
#include "metrology/plan/drawn_check.h"
#include "metrology/pmi/caveat.h"

#include <algorithm>
#include <set>

namespace partscope {
namespace {

/// Of the tolerance, or of half the span of two limits: with more noise than this, a good part could hardly pass.
constexpr double mostNoise = 0.6;

/// The values of a member that must lie within the limits.
std::vector<double> valuesOf(const Member& member, const Limits& limits, const Evaluation& evaluation) {
    std::vector<double> values{member.actual};
    if (member.min) {
        values.insert(values.end(), {*member.min, *member.max});
    }
    if (member.envelope && (evaluation.check.envelope || evaluation.part.plan.standard == Plan::Standard::Asme)) {
        // Only the limit of most material holds for it.
        const bool internal = evaluation.subject.isInternal();
        if (internal ? limits.lower && *member.envelope < member.actual
                     : limits.upper && *member.envelope > member.actual) {
            values.push_back(*member.envelope);
        }
    }
    return values;
}

/// Fills in the members' verdicts, and the result from the worst of them. Returns how far that is beyond its limits.
double takeWorst(CheckResult& result, Evaluation& evaluation) {
    double worst = -INFINITY;
    for (Member& member : evaluation.members) {
        Limits limits = result.limits();
        limits.upper = limits.upper ? std::optional(*limits.upper + member.bonus) : std::nullopt;
        double excess = -INFINITY;
        for (const double value : valuesOf(member, limits, evaluation)) {
            member.verdict = member.verdict == Verdict::Fail ? member.verdict : verdictOf(limits, value);
            const double deviation = value - *limits.nominal;
            const double beyond = limits.any() ? std::max(deviation - limits.upper.value_or(INFINITY),
                                                          limits.lower.value_or(-INFINITY) - deviation)
                                               : std::abs(deviation);
            result.deciding = beyond > std::max(excess, worst) ? value : result.deciding;
            excess = std::max(excess, beyond);
            result.used = std::max(result.used, shareUsedBy(value, limits));
        }
        if (excess > worst || !result.actual) {
            worst = excess;
            result.actual = member.actual;
            result.bonus = member.bonus;
            result.verdict = member.verdict;
            result.ends = result.check.isWholeSurface() ? std::vector{*member.centre} : result.ends;
        }
        if (member.min) {
            result.min = std::min(result.min.value_or(INFINITY), *member.min);
            result.max = std::max(result.max, member.max);
        }
        if (member.envelope) {
            const auto [tight, loose] = std::minmax({*member.envelope, result.envelope.value_or(*member.envelope)});
            result.envelope = evaluation.subject.isInternal() ? tight : loose;
        }
    }
    return worst;
}

void addWhatItRestsOn(CheckResult& result, Evaluation& evaluation) {
    const Measurement& measured = evaluation.part.measured;
    for (const ActualFace* face : std::set(evaluation.faces.begin(), evaluation.faces.end())) {
        result.points += face->count;
        result.coverage = std::min(result.coverage.value_or(1), face->covered);
    }
    if (result.check.isOnAll()) {
        result.points = measured.statistics ? measured.statistics->count : 0;
        result.coverage = measured.covered;
    } else if (evaluation.faces.empty()) {
        result.points = evaluation.members.size();
        result.coverage = evaluation.members.empty() ? 0 : 1;
    }
}

} // namespace

CheckResult notMeasured(CheckResult result, Diagnostic reason) {
    const bool isToleranced =
        result.limits().any() || !result.check.fit.empty() || result.check.caveat >= Caveat::Thread;
    return {.check = std::move(result.check),
            .nominal = result.nominal,
            .coverage = result.coverage,
            .uncertainty = result.uncertainty,
            .verdict = isToleranced ? Verdict::NotMeasured : Verdict::None,
            .problem = std::move(reason),
            .ends = std::move(result.ends),
            .count = result.count,
            .round = result.round};
}

CheckResult resultOf(const Check& check, MeasuredPart& part, const std::optional<Diagnostic>& objection) {
    CheckResult result = drawnCheckOf(check, part.plan, part.nominal);
    const auto evaluate = kindOf(check.quantity).evaluate;
    if (result.problem || objection || !evaluate) {
        return notMeasured(result,
                           result.problem.value_or(objection.value_or(unmeasurable::notFromAScan().diagnostic)));
    }
    Evaluation evaluation(result.check, part);
    try {
        evaluate(evaluation);
    } catch (const Refusal& refusal) {
        evaluation.members.clear();
        evaluation.doubt = refusal.diagnostic;
    }
    addWhatItRestsOn(result, evaluation);
    if (evaluation.members.empty()) {
        return notMeasured(result, *evaluation.doubt);
    }
    const double excess = takeWorst(result, evaluation);
    result.uncertainty = evaluation.uncertainty;
    const Limits limits = result.limits();
    const double room = limits.lower && limits.upper
                            ? (*limits.upper - *limits.lower) / 2
                            : std::abs(limits.upper.value_or(limits.lower.value_or(0))) + result.bonus;
    // A single limit at the nominal says nothing of how fine the scan must be.
    if (room > 0 && evaluation.noise > mostNoise * room && excess <= evaluation.uncertainty) {
        return notMeasured(
            result, Diagnostic("too_noisy", "The scan is too noisy for this tolerance: the value is uncertain by %1.")
                        .with(std::ceil(1000 * evaluation.uncertainty) / 1000));
    }
    if (evaluation.doubt && result.verdict != Verdict::Fail &&
        (limits.any() || !check.isWholeSurface() || !part.measured.masked.empty())) {
        return notMeasured(result, *evaluation.doubt);
    }
    if (result.verdict == Verdict::Fail && isJudgedMoreStrictly(check.caveat)) {
        return notMeasured(result, reasonOf(check.caveat));
    }
    result.members = check.isWholeSurface() ? std::vector<Member>() : std::move(evaluation.members);
    if (!evaluation.evidence.spots.empty() || !evaluation.evidence.section.empty()) {
        std::ranges::sort(evaluation.evidence.triangles);
        std::ranges::sort(evaluation.evidence.section, {}, [](const glm::dvec2& point) { return point.x; });
        result.evidence = std::make_shared<Evidence>(std::move(evaluation.evidence));
    }
    return result;
}

} // namespace partscope
