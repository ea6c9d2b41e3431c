#include "metrology/check.h"

namespace partscope {

Check checkOf(const Dimension& dimension, const Reading& reading) {
    Check check{
        .dimension = dimension, .nominal = nominalOf(dimension), .problem = reading.problem, .ends = reading.ends};
    if (const Reading::Figure* figure = reading.find(dimension.quantity)) {
        check.actual = figure->value;
        check.approximate = figure->approximate;
    } else if (!check.problem && dimension.quantity != Quantity::Note) {
        check.problem = kindOf(dimension.quantity).needsActual
                            ? Diagnostic("needs_a_scan", "This is read on a scan, and none is being compared.")
                            : Diagnostic("figure_lost", "Its features no longer have this figure.");
    }
    for (const Feature& feature : reading.features) {
        check.residual = std::max(check.residual, feature.rms);
    }
    check.verdict = verdictOf(dimension, check.actual);
    return check;
}

} // namespace partscope
