#pragma once

#include "compare/align/alignment.h"
#include "metrology/check_result.h"
#include "metrology/design.h"
#include "metrology/measurement.h"

namespace partscope {

/// The last stage: all that an inspection says of a part. It refers to no geometry, so a series keeps just this.
struct Findings {

    Verdict verdict = Verdict::NotMeasured;
    /// In the plan's order.
    std::vector<CheckResult> checks;
    ScanQuality quality;
    /// Of the cleaned scan; none if the two are not aligned, or the distance limit may hide more.
    std::optional<double> largest;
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

/// `Fail` if a check fails, else `NotMeasured` if one is. `None` if no check has a tolerance. One that is waived
/// passes.
Verdict verdictOf(std::span<const CheckResult> checks);

/// `parts` finds those of the nominal and the actual, where they were measured.
Findings findingsOf(const Plan& plan, const PartFinder& parts, const Design& design,
                    const std::optional<Alignment>& alignment, const Measurement& measured,
                    const Progress& progress = {});

} // namespace partscope
