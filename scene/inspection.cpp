#include "scene/inspection.h"

#include "compare/deviation/masked_places.h"

namespace partscope {
namespace {

std::optional<double> largestOf(const std::optional<DeviationStatistics>& figures) {
    return figures ? std::optional(figures->max >= -figures->min ? figures->max : figures->min) : std::nullopt;
}

} // namespace

std::vector<const Instance*> nominalInstancesOf(const Scene& scene) {
    return scene.instancesOf({{scene.document().comparison->nominal, 0}});
}

std::vector<const Instance*> actualInstancesOf(const Scene& scene) {
    return scene.instancesOf({{scene.document().comparison->actual, 0}});
}

Inspection inspectionOf(const std::shared_ptr<const Scene>& scene, const std::shared_ptr<const Nominal>& nominal,
                        const Progress& progress) {
    return inspectionOf(scene, nominal, Scan(placedBodiesOf(actualInstancesOf(*scene))), progress);
}

Inspection inspectionOf(const std::shared_ptr<const Scene>& scene, const std::shared_ptr<const Nominal>& nominal,
                        const Scan& scan, const Progress& progress) {
    const Comparison& comparison = *scene->document().comparison;
    Inspection inspection =
        briefInspectionOf(nominal, scan, {comparison.crop, comparison.distanceLimit}, progress.step(0, 0.45));
    inspection.scene = scene;
    constexpr std::size_t places = 10;
    inspection.worst = worstPlacesOf(*nominal, inspection.scan, inspection.deviation, places, progress.step(0.45, 0.5));
    if (const auto& samples = inspection.samples) {
        std::ranges::copy(worstPlacesOf(*nominal, samples->scan, samples->deviation, places, progress.silent()),
                          std::back_inserter(inspection.worst));
        inspection.worst = worstPlacesAmong(inspection.worst, *nominal, places);
    }
    if (!inspection.local) {
        inspection.local =
            std::make_shared<LocalDeviation>(*nominal, inspection.scan, inspection.deviation, progress.step(0.5, 0.8));
    }
    inspection.coverage = coverageOf(*inspection.local, progress.step(0.8, 1));
    return inspection;
}

Inspection briefInspectionOf(const std::shared_ptr<const Nominal>& nominal, const Scan& scan,
                             const DeviationLimits& limits, const Progress& progress) {
    Inspection inspection{.nominal = nominal, .scan = scan};
    const Deviation& deviation = inspection.deviation = deviationOf(*nominal, scan, limits, progress.step(0, 0.8));
    const auto& samples = inspection.samples = actualSamplesOf(*nominal, scan, limits, progress.silent());
    inspection.sanity = alignmentSanityOf(*nominal, scan, deviation);
    if (deviation.tooFar > 0 || (samples && samples->deviation.tooFar > 0)) {
        inspection.local = std::make_shared<LocalDeviation>(*nominal, scan, deviation, progress.step(0.8, 1));
        inspection.masked = maskedPlacesOf(*inspection.local, scan, deviation, progress.silent());
        if (samples) {
            std::ranges::copy(maskedPlacesOf(*inspection.local, *samples, progress.silent()),
                              std::back_inserter(inspection.masked));
        }
    }
    inspection.statistics = statisticsOf(deviation);
    const std::optional<double> at = largestOf(inspection.statistics);
    const std::optional<double> between = samples ? largestOf(statisticsOf(samples->deviation)) : std::nullopt;
    inspection.largest = !at || std::abs(between.value_or(0)) > std::abs(*at) ? between : at;
    return inspection;
}

} // namespace partscope
