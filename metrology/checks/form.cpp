#include "metrology/checks/evaluation.h"

#include "metrology/measure/feature_figures.h"

namespace partscope {

double formOf(Evaluation& check) {
    check.find(Evaluation::Wanted::Size);
    check.requireWholeFace();
    const std::optional<double> zone = formOf(check.features.front().feature, check.progress);
    if (!zone) {
        throw unmeasurable::notFromAScan();
    }
    return *zone;
}

} // namespace partscope
