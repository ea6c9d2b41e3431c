#include "metrology/series.h"

#include "geometry/sampling.h"
#include <numeric>

namespace partscope {
namespace {

/// For the width of the tolerance, and for the nearer limit.
std::pair<std::optional<double>, std::optional<double>> indicesOf(const Trend& trend, double spread) {
    // One file given twice has only rounding for a spread.
    if (spread < 1e-9 || (!trend.lowerLimit && !trend.upperLimit)) {
        return {};
    }
    const double upper = trend.upperLimit.value_or(INFINITY);
    const double lower = trend.lowerLimit.value_or(-INFINITY);
    return {std::isfinite(upper - lower) ? std::optional((upper - lower) / (6 * spread)) : std::nullopt,
            std::min(upper - *trend.mean, *trend.mean - lower) / (3 * spread)};
}

void addFigures(Trend& trend) {
    std::vector<double> values;
    for (const std::optional<double>& value : trend.values) {
        if (value) {
            values.push_back(*value);
        }
    }
    if (values.empty()) {
        return;
    }
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    trend.mean = mean;
    if (values.size() < 2) {
        return;
    }
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    const double sd = std::sqrt(squares / (count - 1));
    trend.sd = sd;
    double ranges = 0;
    for (std::size_t i = 1; i < values.size(); ++i) {
        ranges += std::abs(values[i] - values[i - 1]);
    }
    // The mean range of two normal values is this many standard deviations.
    constexpr double d2 = 1.128;
    std::tie(trend.cp, trend.cpk) = indicesOf(trend, ranges / (count - 1) / d2);
    std::tie(trend.pp, trend.ppk) = indicesOf(trend, sd);
}

Trend trendOf(const CheckResult& first, std::size_t row, std::span<const PartResult> results) {
    const Check& check = first.check;
    const bool surface = check.isWholeSurface();
    Trend trend{check};
    if (first.nominal && check.upper) {
        trend.upperLimit = *first.nominal + *check.upper;
    }
    if (first.nominal && check.lower && !surface && !isZone(check.quantity)) {
        trend.lowerLimit = *first.nominal + *check.lower;
    }
    for (const PartResult& result : results) {
        const std::optional<double> value = result.error ? std::nullopt : decidingValueOf(result.findings.checks[row]);
        // Each part has its own bonus, and the limit is one for all.
        trend.values.push_back(
            value ? std::optional(surface ? std::abs(*value) : *value - result.findings.checks[row].bonus)
                  : std::nullopt);
    }
    addFigures(trend);
    return trend;
}

} // namespace

const CheckResult* worstFaultOf(const Findings& findings) {
    const CheckResult* worst = nullptr;
    for (const CheckResult& each : findings.checks) {
        if (each.verdict == Verdict::Fail && each.check.waiver.empty() && (!worst || each.used > worst->used)) {
            worst = &each;
        }
    }
    return worst;
}

std::optional<glm::dvec3> worstPlaceOf(const CheckResult& result) {
    if (result.evidence && !result.evidence->spots.empty()) {
        // A zone of form is touched on both sides, and the fault is on the side away from most of the surface.
        std::vector<double> deviations;
        if (kindOf(result.check.quantity).datums == QuantityKind::Datums::Never && isZone(result.check.quantity)) {
            std::ranges::transform(result.evidence->spots, std::back_inserter(deviations), &Evidence::Spot::deviation);
        }
        const double usual = medianOf(std::move(deviations));
        return std::ranges::max(result.evidence->spots, {},
                                [&](const Evidence::Spot& spot) { return std::abs(spot.deviation - usual); })
            .place;
    }
    const auto member = std::ranges::find(result.members, Verdict::Fail, &Member::verdict);
    if (member != result.members.end() && member->centre) {
        return member->centre;
    }
    return result.ends.empty() ? std::nullopt : std::optional(result.ends.front());
}

std::vector<Trend> trendsOf(std::span<const PartResult> results) {
    std::vector<Trend> trends;
    const auto first =
        std::ranges::find_if(results, [](const PartResult& result) { return !result.findings.checks.empty(); });
    if (first != results.end()) {
        for (const CheckResult& check : first->findings.checks) {
            trends.push_back(trendOf(check, trends.size(), results));
        }
    }
    return trends;
}

Verdict verdictOf(std::span<const PartResult> results) {
    for (const Verdict verdict : {Verdict::Fail, Verdict::NotMeasured, Verdict::Pass}) {
        if (std::ranges::any_of(results,
                                [&](const PartResult& result) { return result.findings.verdict == verdict; })) {
            return verdict;
        }
    }
    return Verdict::None;
}

} // namespace partscope
