#include "metrology/check_result.h"

namespace partscope {

double decidingValueOf(const Member& member, const CheckResult& result) {
    const std::array values{member.actual, member.min.value_or(member.actual), member.max.value_or(member.actual),
                            member.envelope && member.envelope == result.deciding ? *member.envelope : member.actual};
    return member.verdict == Verdict::Fail
               ? std::ranges::max(values, {}, [&](double each) { return shareUsedBy(each, result.limits()); })
               : member.actual;
}

std::optional<double> decidingValueOf(const CheckResult& result) {
    return result.verdict == Verdict::Fail && result.min ? result.deciding : result.actual;
}

CheckResult resultOf(const Dimension& dimension, const Reading& reading) {
    CheckResult result{
        .check =
            {dimension.id, dimension.name, dimension.quantity, {}, dimension.nominal, dimension.lower, dimension.upper},
        .nominal = nominalOf(dimension.limits()),
        .problem = reading.problem,
        .ends = reading.ends};
    if (const Reading::Figure* figure = reading.find(dimension.quantity)) {
        result.actual = figure->value;
        result.approximate = figure->approximate;
    } else if (!result.problem && dimension.quantity != Quantity::Note) {
        result.problem = kindOf(dimension.quantity).needsActual
                             ? Diagnostic("needs_a_scan", "This is read on a scan, and none is being compared.")
                             : Diagnostic("figure_lost", "Its features no longer have this figure.");
    }
    for (const Feature& feature : reading.features) {
        result.residual = std::max(result.residual, feature.rms);
    }
    result.verdict = verdictOf(dimension.limits(), result.actual);
    return result;
}

} // namespace partscope
