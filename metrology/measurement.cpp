#include "metrology/measurement.h"

#include "compare/deviation/coverage.h"
#include "compare/deviation/masked_places.h"

namespace partscope {
namespace {

/// More than anyone steps through.
constexpr std::size_t worstPlaces = 10;

std::optional<double> largestOf(const std::optional<DeviationStatistics>& figures) {
    return figures ? std::optional(figures->max >= -figures->min ? figures->max : figures->min) : std::nullopt;
}

void addSamples(Measurement& measured, const ActualSamples& samples, const Progress& progress) {
    const Nominal& nominal = *measured.nominal;
    const std::optional<double> between = largestOf(statisticsOf(samples.deviation));
    if (!measured.largest || std::abs(between.value_or(0)) > std::abs(*measured.largest)) {
        measured.largest = between;
    }
    std::ranges::copy(worstPlacesOf(nominal, samples.scan, samples.deviation, worstPlaces, progress),
                      std::back_inserter(measured.worst));
    measured.worst = worstPlacesAmong(measured.worst, nominal, worstPlaces);
    if (samples.deviation.tooFar > 0) {
        std::ranges::copy(maskedPlacesOf(*measured.local, samples, progress), std::back_inserter(measured.masked));
    }
}

} // namespace

Measurement measurementOf(const std::shared_ptr<const Nominal>& nominal, const Scan& scan,
                          const DeviationLimits& limits, const Progress& progress) {
    Measurement measured{nominal, scan, deviationOf(*nominal, scan, limits, progress.step(0, 0.85))};
    const Deviation& deviation = measured.deviation;
    const auto& samples = measured.samples = actualSamplesOf(*nominal, scan, limits, progress.silent());
    measured.statistics = statisticsOf(deviation);
    measured.largest = largestOf(measured.statistics);
    measured.sanity = alignmentSanityOf(*nominal, scan, deviation);
    measured.worst = worstPlacesOf(*nominal, scan, deviation, worstPlaces, progress.step(0.85, 0.9));
    measured.local = std::make_shared<LocalDeviation>(*nominal, scan, deviation, progress.step(0.9, 0.95));
    measured.notMeasured = unmeasuredShareOf(*measured.local, progress.step(0.95, 1));
    if (deviation.tooFar > 0) {
        measured.masked = maskedPlacesOf(*measured.local, scan, deviation, progress.silent());
    }
    if (samples) {
        addSamples(measured, *samples, progress.silent());
    }
    return measured;
}

} // namespace partscope
