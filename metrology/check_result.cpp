#include "metrology/check_result.h"

namespace partscope {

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
