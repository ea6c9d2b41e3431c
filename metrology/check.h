#pragma once

#include "metrology/measure/reading.h"

namespace partscope {

/// A dimension with its answer: on the actual if it `isCheck`, and otherwise on its own parts.
struct Check {
    Dimension dimension;
    /// The dimension's own; on the actual, that or else what the nominal model gives.
    std::optional<double> nominal;
    std::optional<double> actual;
    Verdict verdict = Verdict::None;
    /// Why there is no value.
    std::optional<Diagnostic> problem;
    /// How many of the actual's points it rests on.
    std::size_t points = 0;
    /// As in `Reading`. For the whole surface, its worst place.
    std::vector<glm::dvec3> ends;
    /// These two are set only on its own parts: see `Reading::Figure` and `Feature::rms`.
    bool approximate = false;
    std::optional<double> residual;

    [[nodiscard]] std::optional<double> difference() const {
        return actual && nominal ? std::optional(*actual - *nominal) : std::nullopt;
    }
};

/// The answer on the dimension's own parts, from its reading.
Check checkOf(const Dimension& dimension, const Reading& reading);

} // namespace partscope
