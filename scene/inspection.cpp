#include "scene/inspection.h"

#include "compare/best_fit.h"
#include "compare/datum_alignment.h"
#include "compare/masked_places.h"
#include "compare/pose_search.h"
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
    if (alignment.failure) {
        return {textOf(*alignment.failure, alignment.failedDatum)};
    }
    QStringList concerns;
    if (alignment.units != UnitMismatch::None) {
        concerns.append(alignment.units == UnitMismatch::ScanTooSmall
                            ? Message::tr("The actual is about 25 times smaller than the nominal. Is it in inches?")
                            : Message::tr("The nominal is about 25 times smaller than the actual. Is it in inches?"));
    }
    if (alignment.poor) {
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
    Inspection inspection{.scene = scene, .nominal = nominal, .scan = Scan(placedBodiesOf(actualInstancesOf(*scene)))};
    const Scan& scan = inspection.scan;
    inspection.deviation =
        deviationOf(*nominal, scan, {comparison.crop, comparison.distanceLimit}, progress.step(0, 0.4));
    const Deviation& deviation = inspection.deviation;
    inspection.worst = worstPlacesOf(*nominal, scan, deviation, 10, progress.step(0.4, 0.45));
    inspection.local = std::make_shared<LocalDeviation>(*nominal, scan, deviation, progress.step(0.45, 0.75));
    inspection.coverage = coverageOf(*inspection.local, progress.step(0.75, 0.95));
    inspection.masked = maskedPlacesOf(*inspection.local, scan, deviation, progress.step(0.95, 1));
    inspection.samples = exactSamplesOf(*nominal, scan, deviation.limits, progress.silent());
    inspection.warnings = concernsOf({.units = unitMismatchOf(*nominal, scan)}) + warningsAbout(*nominal);
    if (!inspection.masked.empty()) {
        inspection.warnings.append(maskingWarning());
    }
    return inspection;
}

QStringList allWarningsOf(const Inspection& inspection) {
    QStringList warnings = concernsOf(inspection.alignment.value_or(Alignment())) + inspection.warnings;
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
