#include "scene/inspection.h"

#include "compare/best_fit.h"
#include "compare/datum_alignment.h"
#include "compare/masked_places.h"
#include "compare/pose_search.h"
#include "compare/statistics.h"
#include "scene/motion.h"

#include <QCoreApplication>

namespace partscope {
namespace {

struct Message {
    Q_DECLARE_TR_FUNCTIONS(Inspection)
};

/// Empty unless the anchor is a face of the nominal.
DatumFaces trianglesOf(const PartAnchor& anchor, const Scene& scene, Measurer& measurer, const Progress& progress) {
    const std::vector<const Instance*> instances = nominalInstancesOf(scene);
    const auto part = std::ranges::find(instances, instanceOf(scene, anchor));
    DatumFaces faces;
    if (const auto face = part == instances.end() ? std::nullopt : measurer.faceOf(scene, anchor, progress)) {
        for (const std::uint32_t triangle : face->triangles) {
            faces.push_back({static_cast<std::uint32_t>(part - instances.begin()), triangle});
        }
    }
    return faces;
}

Alignment alignmentOn(const std::vector<DatumFaces>& references, Comparison::Method method, const Nominal& nominal,
                      const Scan& scan, const Progress& progress) {
    const Alignment rough = bestFit(nominal, scan, progress.step(0, 0.6));
    if (rough.failure) {
        return rough;
    }
    DatumFaces all;
    for (const DatumFaces& faces : references) {
        all.insert(all.end(), faces.begin(), faces.end());
    }
    const Scan near = scan.moved(rough.transform);
    Alignment alignment = method == Comparison::Method::Datums
                              ? alignByDatums(references, nominal, near, progress.step(0.6, 1))
                              : bestFitOn(all, nominal, near, progress.step(0.6, 1));
    alignment.transform *= rough.transform;
    alignment.poor |= rough.poor;
    alignment.mirrored = rough.mirrored;
    alignment.units = alignment.failure ? rough.units : alignment.units;
    // A scan that lay in place already has said which of a symmetric part's poses is meant.
    const double moved = distanceBetween(rough.transform, glm::dmat4(1), bulkOf(scan.sample(1000)));
    alignment.ambiguous |= rough.ambiguous && moved > nominal.bounds().diagonal() / 30;
    return alignment;
}

QString textOf(AlignmentFailure failure, std::size_t datum) {
    switch (failure) {
    case AlignmentFailure::TooFewPoints:
        return Message::tr("There are too few points to align.");
    case AlignmentFailure::PointsInLine:
        return Message::tr("The picked points lie in a line.");
    case AlignmentFailure::DatumHasNoShape:
        return Message::tr("Reference %1 is lost, or is not a face of the nominal that can be aligned on.")
            .arg(datum + 1);
    case AlignmentFailure::DatumNotMeasured:
        return Message::tr("The actual has too few points on datum %1.").arg(datum + 1);
    case AlignmentFailure::DatumAddsNothing:
        return Message::tr("Datum %1 fixes nothing that the earlier ones left free.").arg(datum + 1);
    }
    return {};
}

QString textOf(UnitMismatch units) {
    switch (units) {
    case UnitMismatch::None:
        break;
    case UnitMismatch::ScanTooSmall:
        return Message::tr("The actual is about 25 times smaller than the nominal. Is it in inches?");
    case UnitMismatch::ScanTooLarge:
        return Message::tr("The nominal is about 25 times smaller than the actual. Is it in inches?");
    case UnitMismatch::ScanInCentimetres:
        return Message::tr("The actual is about 10 times smaller than the nominal. Is it in centimetres?");
    case UnitMismatch::NominalInCentimetres:
        return Message::tr("The nominal is about 10 times smaller than the actual. Is it in centimetres?");
    case UnitMismatch::ScanInMetres:
        return Message::tr("The actual is about 1000 times smaller than the nominal. Is it in metres?");
    case UnitMismatch::NominalInMetres:
        return Message::tr("The nominal is about 1000 times smaller than the actual. Is it in metres?");
    }
    return {};
}

QString astrayWarning() {
    return Message::tr("Most of the actual lies far from the nominal. Does it need aligning?");
}

std::optional<double> largestOf(const Deviation& deviation) {
    const auto figures = statisticsOf(deviation);
    return figures ? std::optional(figures->max >= -figures->min ? figures->max : figures->min) : std::nullopt;
}

QStringList warningsAbout(const Inspection& inspection) {
    QStringList warnings = concernsOf({.units = inspection.placing.units});
    if (warnings.isEmpty() && inspection.placing.astray) {
        warnings.append(astrayWarning());
    }
    if (warnings.isEmpty() && inspection.samples) {
        const double between = std::abs(largestOf(inspection.samples->deviation).value_or(0));
        if (between > std::abs(largestOf(inspection.deviation).value_or(0)) + Nominal::wantedAccuracy) {
            warnings.append(Message::tr("Between its vertices, the actual is up to %1 mm off. That counts for the "
                                        "verdict, but not in the statistics, which are of the vertices.")
                                .arg(between, 0, 'f', 3));
        }
    }
    if (!inspection.masked.empty()) {
        warnings.append(maskingWarning());
    }
    return warnings;
}

} // namespace

std::vector<const Instance*> nominalInstancesOf(const Scene& scene) {
    return scene.instancesOf({{scene.document().comparison->nominal, 0}});
}

std::vector<const Instance*> actualInstancesOf(const Scene& scene) {
    return scene.instancesOf({{scene.document().comparison->actual, 0}});
}

std::optional<Alignment> alignmentOf(const Scene& scene, const Nominal& nominal, Measurer& measurer,
                                     const Progress& progress) {
    const Comparison& comparison = *scene.document().comparison;
    if (comparison.method == Comparison::Method::AsPlaced) {
        return std::nullopt;
    }
    const Scan scan(placedBodiesOf(actualInstancesOf(scene)));
    if (comparison.method == Comparison::Method::BestFit) {
        return bestFit(nominal, scan, progress);
    }
    std::vector<DatumFaces> references;
    for (const PartAnchor& anchor : comparison.references) {
        if (references.emplace_back(trianglesOf(anchor, scene, measurer, progress.silent())).empty()) {
            return Alignment{.failure = AlignmentFailure::DatumHasNoShape, .failedDatum = references.size() - 1};
        }
    }
    return references.empty() ? Alignment{.failure = AlignmentFailure::DatumHasNoShape}
                              : alignmentOn(references, comparison.method, nominal, scan, progress);
}

std::shared_ptr<const Scene> alignedScene(const Scene& scene, const Alignment& alignment) {
    return std::make_shared<Scene>(withMotion(scene, {{scene.document().comparison->actual, 0}}, alignment.transform),
                                   loadedFilesOf(scene));
}

Library loadedFilesOf(const Scene& scene) {
    Library library;
    for (const std::shared_ptr<const LoadedModel>& model : scene.models()) {
        for (const ModelEntry& entry : scene.document().models) {
            if (scene.model(entry.id) == model.get()) {
                library.insert(entry.path, model);
            }
        }
    }
    return library;
}

QStringList concernsOf(const Alignment& alignment) {
    QStringList concerns;
    if (alignment.failure) {
        concerns.append(textOf(*alignment.failure, alignment.failedDatum));
    }
    if (alignment.units != UnitMismatch::None) {
        concerns.append(textOf(alignment.units));
    }
    if (alignment.failure) {
        return concerns;
    }
    if (alignment.mirrored) {
        concerns.append(Message::tr("The actual's mirror image fits better: this may be the part of the other hand."));
    } else if (alignment.poor) {
        concerns.append(Message::tr("The fit is poor: this may be another part, or the wrong pose."));
    } else if (alignment.ambiguous) {
        concerns.append(Message::tr("Other poses fit as well: what was scanned is symmetric, or can slide."));
    }
    return concerns;
}

QString nameOf(Comparison::Method method) {
    const QStringList names{Message::tr("As placed"), Message::tr("Best fit"), Message::tr("Best fit on faces"),
                            Message::tr("Datums")};
    return names[static_cast<int>(method)];
}

Inspection inspectionOf(const std::shared_ptr<const Scene>& scene, const std::shared_ptr<const Nominal>& nominal,
                        const Progress& progress) {
    const Comparison& comparison = *scene->document().comparison;
    Inspection inspection = briefInspectionOf(nominal, Scan(placedBodiesOf(actualInstancesOf(*scene))),
                                              {comparison.crop, comparison.distanceLimit}, progress.step(0, 0.45));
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
    inspection.placing = placingOf(*nominal, scan, deviation);
    if (deviation.tooFar > 0 || (samples && samples->deviation.tooFar > 0)) {
        inspection.local = std::make_shared<LocalDeviation>(*nominal, scan, deviation, progress.step(0.8, 1));
        inspection.masked = maskedPlacesOf(*inspection.local, scan, deviation, progress.silent());
        if (samples) {
            std::ranges::copy(maskedPlacesOf(*inspection.local, *samples, progress.silent()),
                              std::back_inserter(inspection.masked));
        }
    }
    inspection.warnings = warningsAbout(inspection) + warningsAbout(*nominal);
    return inspection;
}

std::optional<double> largestDeviationOf(const Inspection& inspection) {
    const std::optional<double> at = largestOf(inspection.deviation);
    const std::optional<double> between = inspection.samples ? largestOf(inspection.samples->deviation) : std::nullopt;
    return !at || std::abs(between.value_or(0)) > std::abs(*at) ? between : at;
}

QString objectionTo(const Inspection& inspection, double tolerance) {
    if (inspection.alignment && !inspection.alignment->fits()) {
        return concernsOf(*inspection.alignment).front();
    }
    const auto& [units, astray, offset] = inspection.placing;
    if (std::isfinite(tolerance) && offset <= tolerance) {
        return {};
    }
    if (units != UnitMismatch::None) {
        return textOf(units);
    }
    return astray ? astrayWarning() : QString();
}

QStringList allWarningsOf(const Inspection& inspection) {
    const Alignment alignment = inspection.alignment.value_or(Alignment());
    QStringList warnings = concernsOf(alignment) + inspection.warnings;
    if (alignment.poor) {
        warnings.removeAll(astrayWarning());
    }
    warnings.removeDuplicates();
    return warnings;
}

QStringList warningsAbout(const Nominal& nominal) {
    QStringList warnings;
    if (std::ranges::any_of(nominal.parts(), [](const PlacedBody& part) { return part.body->mesh.isCloud(); })) {
        warnings.append(Message::tr("Point clouds in the nominal were left out."));
    }
    if (!nominal.hasInside()) {
        warnings.append(Message::tr("The nominal is not a closed solid, so signs follow the way its triangles face."));
    }
    if (nominal.surfaceError() > Nominal::wantedAccuracy) {
        warnings.append(Message::tr("Some of the nominal's exact shape could only be followed to within %1 mm.")
                            .arg(nominal.surfaceError(), 0, 'g', 2));
    }
    return warnings;
}

QString maskingWarning() {
    return Message::tr(
        "The distance limit left out points over surface that nothing else measures, so it may hide a fault.");
}

} // namespace partscope
