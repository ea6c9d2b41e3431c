#pragma once

#include "compare/clean/clean_scan.h"
#include "compare/deviation/actual_samples.h"
#include "compare/deviation/alignment_sanity.h"
#include "compare/deviation/local_deviation.h"
#include "compare/deviation/statistics.h"
#include "compare/deviation/worst_places.h"

namespace partscope {

/// The third stage: how the aligned actual differs from the nominal. No tolerance or check has a say in it.
struct Measurement {
    std::shared_ptr<const Nominal> nominal;
    Scan scan;
    Cleaning cleaning;
    /// Of the scan's own points.
    Deviation deviation;
    /// Without a tolerance.
    std::optional<DeviationStatistics> statistics;

    /// The share of the nominal's area that the scan missed.
    double notMeasured = 0;

    CleanScan clean;
    std::shared_ptr<const LocalDeviation> local;
    /// Of the cleaned scan. The first is the largest deviation.
    std::vector<WorstPlace> worst;
    /// See `seenShareOf`.
    double covered = 0;
    /// See `maskedPlacesOf`.
    std::vector<NominalTriangle> masked;
    std::shared_ptr<const ActualSamples> samples;
    AlignmentSanity sanity;

    /// See `LocalDeviation::missingSurface`.
    std::vector<SurfacePoint> missing;

    /// What statistics are of: the surface of CAD or a coarse mesh, and else the scan's own points.
    [[nodiscard]] const Deviation& evenDeviation() const {
        return samples && samples->allOver ? samples->deviation : deviation;
    }
    /// None if no point counts.
    [[nodiscard]] std::optional<DeviationStatistics> statisticsFor(double tolerance) const;

    /// The distance that is furthest from zero. None if no point counts.
    [[nodiscard]] std::optional<double> largest() const {
        return clean.points.empty() ? std::nullopt : std::optional(worst.empty() ? 0 : worst.front().distance);
    }
};

/// The nominal must not be empty, and the scan's bodies must outlive the result.
Measurement measurementOf(const std::shared_ptr<const Nominal>& nominal, const Scan& scan,
                          const DeviationLimits& limits, const Cleaning& cleaning, const Progress& progress = {});

} // namespace partscope
