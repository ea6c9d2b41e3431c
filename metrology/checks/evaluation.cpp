#include "metrology/checks/evaluation.h"

#include "metrology/concerns.h"
#include "metrology/measure/feature_figures.h"

namespace partscope {

void Evaluation::find(Wanted wanted) {
    // A circle or an angle through three features needs each one's very centre.
    const Wanted needed = dimension.anchors.size() == 3 ? Wanted::Extent : wanted;
    for (const PartAnchor& anchor : dimension.anchors) {
        if (features.emplace_back(actual.of(anchor, needed)).masked) {
            doubt = maskingWarning();
        }
    }
}

void Evaluation::requireWholeFace() {
    // Every scan has gaps; in a larger one, a fault could hide.
    constexpr double leastCoveredForZone = 0.8;
    if (!doubt && features.back().covered < leastCoveredForZone) {
        doubt = unmeasurable::barelyCovered(features.back().covered).diagnostic;
    }
}

double Evaluation::figure() const {
    std::vector<LazyFeature> found;
    found.reserve(features.size());
    for (const ActualFeature& each : features) {
        found.push_back({each.feature, {}, [] { return std::nullopt; }});
    }
    const Reading reading = readingOf(found, progress);
    if (!reading.find(dimension.quantity)) {
        throw unmeasurable::notFromAScan();
    }
    return reading.find(dimension.quantity)->value;
}

} // namespace partscope
