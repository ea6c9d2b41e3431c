#include "metrology/measurement.h"

#include "compare/clean/seen_share.h"
#include "compare/deviation/coverage.h"
#include "compare/deviation/masked_places.h"
#include "compare/sheet/facing.h"

namespace partscope {
namespace {

std::vector<WorstPlace> worstPlacesOf(const Nominal& nominal, const CleanScan& clean) {
    // More than anyone steps through.
    constexpr std::size_t count = 10;
    std::vector<WorstPlace> places;
    places.reserve(clean.points.size());
    for (const SurfacePoint& point : clean.points) {
        places.push_back({point.point, std::clamp<double>(0, point.distance, point.distance + clean.slackOf(point))});
    }
    return worstPlacesOf(nominal, places, count);
}

} // namespace

std::optional<DeviationStatistics> Measurement::statisticsFor(double tolerance) const {
    std::optional<DeviationStatistics> figures = statisticsOf(evenDeviation(), tolerance);
    if (const auto corners = &evenDeviation() == &deviation ? std::nullopt : statisticsOf(deviation);
        figures && corners) {
        figures->min = std::min(figures->min, corners->min);
        figures->max = std::max(figures->max, corners->max);
    }
    for (const SurfacePoint& point : figures ? missing : std::span<const SurfacePoint>()) {
        figures->missing += std::abs(point.distance) > tolerance ? point.weight : 0;
        figures->min = std::min<double>(figures->min, point.distance);
        figures->max = std::max<double>(figures->max, point.distance);
    }
    return figures;
}

Measurement measurementOf(const std::shared_ptr<const Nominal>& nominal, const Scan& scan,
                          const DeviationLimits& limits, const Cleaning& cleaning, const Progress& progress) {
    Measurement measured{nominal, scan, cleaning, deviationOf(*nominal, scan, limits, progress.step(0, 0.45))};
    Deviation& deviation = measured.deviation;
    const auto samples = actualSamplesOf(*nominal, scan, limits, progress.silent());
    measured.samples = samples;
    if (cleaning.facing && samples && samples->allOver) {
        matchByFacing(samples->deviation, *nominal, samples->scan, progress.silent());
    } else if (cleaning.facing) {
        matchByFacing(deviation, *nominal, scan, progress.silent());
    }
    measured.sanity = alignmentSanityOf(*nominal, scan, deviation);
    measured.clean = cleanScanOf(*nominal, scan, deviation, samples.get(), cleaning, progress.step(0.45, 0.9));
    const auto local = std::make_shared<LocalDeviation>(*nominal, scan, deviation, progress.step(0.9, 0.95));
    measured.local = local;
    measured.notMeasured = unmeasuredShareOf(*local, progress.step(0.95, 1));
    if (const ScanQuality& quality = measured.clean.quality; quality.kind == ScanQuality::Kind::Dense) {
        local->useCleaned(measured.clean.points, quality.edgeStrip + 10 * quality.spacing, progress.silent());
    }
    // What a model lacks is not unseen, but missing.
    measured.covered = measured.clean.quality.kind == ScanQuality::Kind::Model && !limits.crop
                           ? 1 - measured.notMeasured
                           : seenShareOf(*nominal, measured.clean, limits.crop);
    measured.missing = local->missingSurface(progress.silent());
    if (!measured.missing.empty()) {
        std::ranges::copy(measured.missing, std::back_inserter(measured.clean.points));
        std::ranges::stable_sort(measured.clean.points, {}, &SurfacePoint::on);
    }
    measured.statistics = measured.statisticsFor(INFINITY);
    measured.worst = worstPlacesOf(*nominal, measured.clean);
    if (deviation.tooFar > 0) {
        measured.masked = maskedPlacesOf(*measured.local, scan, deviation, progress.silent());
    }
    if (samples && samples->deviation.tooFar > 0) {
        std::ranges::copy(maskedPlacesOf(*measured.local, *samples, progress.silent()),
                          std::back_inserter(measured.masked));
    }
    return measured;
}

} // namespace partscope
