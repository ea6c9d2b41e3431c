#pragma once

#include "geometry/diagnostic.h"

#include <cmath>

namespace partscope {

/// The reasons why a scan cannot answer that several checks give.
namespace unmeasurable {

inline Refusal missed() {
    return Refusal(Diagnostic("place_missed", "The scan missed this place."));
}

inline Refusal tooFewPoints(std::size_t count, std::size_t needed) {
    return Refusal(
        Diagnostic("too_few_points", "Too few points lie on a face: %1 of the %2 needed.").with(count).with(needed));
}

inline Refusal barelyCovered(double share) {
    return Refusal(Diagnostic("barely_covered", "The points cover only %1% of a face.").with(std::floor(100 * share)));
}

inline Refusal noSections() {
    return Refusal(Diagnostic("no_sections", "No cross-section or line has enough points."));
}

inline Refusal noSharpIntersection() {
    return Refusal(Diagnostic("no_sharp_edge", "No faces that can be fitted meet sharply enough here."));
}

inline Refusal askew() {
    return Refusal(Diagnostic("askew", "The features are too far from parallel or square."));
}

inline Refusal notFromAScan() {
    return Refusal(Diagnostic("not_from_a_scan", "A scan cannot give this figure for these features."));
}

} // namespace unmeasurable

} // namespace partscope
