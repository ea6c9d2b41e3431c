#include "metrology/series.h"

#include <numeric>

namespace partscope {
namespace {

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
    // One file given twice has only rounding for a spread.
    if (sd < 1e-9 || (!trend.lowerLimit && !trend.upperLimit)) {
        return;
    }
    trend.cpk =
        std::min(trend.upperLimit.value_or(INFINITY) - mean, mean - trend.lowerLimit.value_or(-INFINITY)) / (3 * sd);
    if (trend.lowerLimit && trend.upperLimit) {
        trend.cp = (*trend.upperLimit - *trend.lowerLimit) / (6 * sd);
    }
}

Trend trendOf(const Check& check, std::span<const PartResult> results) {
    const Dimension& dimension = check.dimension;
    const bool surface = dimension.isWholeSurface();
    Trend trend{dimension};
    if (check.nominal && dimension.upper) {
        trend.upperLimit = *check.nominal + *dimension.upper;
    }
    if (check.nominal && dimension.lower && !surface && !isZone(dimension.quantity)) {
        trend.lowerLimit = *check.nominal + *dimension.lower;
    }
    for (const PartResult& result : results) {
        const auto own = std::ranges::find_if(result.findings.checks, [&](const Check& each) {
            return each.dimension.id == dimension.id && each.dimension.isWholeSurface() == surface;
        });

        const bool counts = own != result.findings.checks.end() && own->actual &&
                            result.findings.alignment.value_or(Alignment()).fits();
        trend.values.push_back(counts ? std::optional(surface ? std::abs(*own->actual) : *own->actual) : std::nullopt);
    }
    addFigures(trend);
    return trend;
}

} // namespace

std::vector<Trend> trendsOf(std::span<const PartResult> results) {
    std::vector<Trend> trends;
    const auto first =
        std::ranges::find_if(results, [](const PartResult& result) { return !result.findings.checks.empty(); });
    if (first != results.end()) {
        for (const Check& check : first->findings.checks) {
            trends.push_back(trendOf(check, results));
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
