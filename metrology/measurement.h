#pragma once

#include "compare/deviation/actual_samples.h"
#include "compare/deviation/alignment_sanity.h"
#include "compare/deviation/local_deviation.h"
#include "compare/deviation/statistics.h"
#include "compare/deviation/worst_places.h"

namespace partscope {

/// The third stage: how the aligned actual differs from the nominal. No tolerance or dimension has a say in it.
struct Measurement {
    std::shared_ptr<const Nominal> nominal;
    Scan scan;
    Deviation deviation;
    /// Without a tolerance. None if no point counts.
    std::optional<DeviationStatistics> statistics;
    /// The distance that is furthest from zero, at or between the vertices.
    std::optional<double> largest;
    std::vector<WorstPlace> worst;
    /// The share of the nominal's area that the scan missed.
    double notMeasured = 0;

    std::shared_ptr<const LocalDeviation> local;
    /// See `maskedPlacesOf`.
    std::vector<NominalTriangle> masked;
    /// They count for the whole surface. If they are all over the actual, faces are fitted to them.
    std::shared_ptr<const ActualSamples> samples;
    AlignmentSanity sanity;
};

/// The nominal must not be empty, and the scan's bodies must outlive the result.
Measurement measurementOf(const std::shared_ptr<const Nominal>& nominal, const Scan& scan,
                          const DeviationLimits& limits, const Progress& progress = {});

} // namespace partscope
