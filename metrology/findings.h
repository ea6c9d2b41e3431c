#pragma once

#include "compare/align/alignment.h"
#include "metrology/check.h"
#include "metrology/comparison.h"
#include "metrology/design.h"
#include "metrology/measurement.h"

namespace partscope {

/// The last stage: all that an inspection says of a part. It refers to no geometry, so a series keeps just this.
struct Findings {

    Verdict verdict = Verdict::NotMeasured;
    /// The whole surface, then each dimension that `isCheck`.
    std::vector<Check> checks;
    std::optional<Alignment> alignment;
    /// The whole surface's; infinite if there is none.
    double tolerance = INFINITY;
    std::size_t points = 0;
    /// The points outside the crop box, and those beyond the distance limit.
    std::size_t cropped = 0;
    std::size_t tooFar = 0;
    /// These two are none after a poor fit, as they would only describe the wrong pose.
    std::optional<DeviationStatistics> statistics;
    std::optional<double> notMeasured;
    /// Empty if the two are not aligned.
    std::vector<WorstPlace> worst;
    /// A distance limit that would leave out what seems to be a table or a fixture.
    std::optional<double> fixtureLimit;
    Diagnostics warnings;
};

/// `NotMeasured` if the alignment does not fit, else `Fail` if a check fails, else `NotMeasured` if one is. That other
/// poses fit as well matters only to dimensions. `None` if no check has a tolerance.
Verdict verdictOf(std::span<const Check> checks, Alignment fit);

/// `models` are the ids of all that the plan has. `parts` finds those of the nominal and the actual, where they were
/// measured.
Findings findingsOf(const Comparison& comparison, std::span<const Dimension> dimensions, std::span<const int> models,
                    const PartFinder& parts, const Design& design, const std::optional<Alignment>& alignment,
                    const Measurement& measured, const Progress& progress = {});

} // namespace partscope
