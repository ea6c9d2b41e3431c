#include "engine/batch.h"

#include "geometry/vectors.h"
#include "io/file_error.h"
#include "io/file_state.h"
#include "io/open_scene.h"
#include "io/read_model.h"

namespace partscope {
namespace {

std::shared_ptr<const LoadedModel> load(const QString& path, Purpose purpose, const Progress& progress) {
    return prepareFile(path, readModel(path, progress.step(0, 0.6)), purpose, progress.step(0.6, 1));
}

bool isPinnedTo(int model, const Dimension& dimension) {
    return std::ranges::count(dimension.anchors, model, &PartAnchor::model) > 0;
}

/// The file is moved just as the plan's actual was.
std::shared_ptr<const Scene> sceneWith(const Batch& batch, const QString& path, const Progress& progress) {
    const Scene& plan = *batch.plan;
    const Comparison& comparison = *plan.document().comparison;
    const QString own = documentPath(path);
    Library library = plan.library();
    if (own != plan.document().find(comparison.nominal)->path) {
        library.insert(own, load(path, Purpose::Measuring, progress));
    }
    Document document = plan.document();
    if (own != document.find(comparison.actual)->path) {
        const Placement placement = plan.placementOf({comparison.actual, 0});
        if (!plan.model(comparison.actual) && comparison.method == Comparison::Method::AsPlaced &&
            placement != Placement{placement.translation}) {
            throw Refusal(Diagnostic("own_actual_missing",
                                     "the plan's own actual is missing, so its placement cannot be repeated"));
        }
        document = withSpotsOnNominal(plan, *batch.design);
        // Notes on the plan's actual are about that part only.
        document.dimensions.removeIf([&](const Dimension& dimension) {
            return dimension.quantity == Quantity::Note && isPinnedTo(comparison.actual, dimension);
        });
    }
    const Unit unit = batch.unit.value_or(document.find(comparison.actual)->assumedUnit);
    return std::make_shared<Scene>(withFile(Scene(document, plan.library()), comparison.actual, {own, unit}, library),
                                   library);
}

} // namespace

Batch batchOf(const Document& plan, bool forOtherFiles, Purpose purpose, const Progress& progress) {
    const Comparison& comparison = *plan.comparison;
    const QString& nominal = plan.find(comparison.nominal)->path;
    const ModelEntry& actual = *plan.find(comparison.actual);
    Library library{{nominal, load(nominal, purpose, progress.step(0, 0.4))}};
    Batch batch{.checksum = checksumAsRead(nominal, library[nominal]->file.stamp, progress.silent())};
    const bool pinned = std::ranges::any_of(plan.dimensions, [&](const Dimension& dimension) {
        return isCheck(dimension, comparison) && isPinnedTo(comparison.actual, dimension);
    });
    if (forOtherFiles && actual.path != nominal && (pinned || !actual.placements.isEmpty())) {
        try {
            library.insert(actual.path, load(actual.path, Purpose::Measuring, progress.step(0.4, 0.7)));
        } catch (const FileError& error) {
            // A best fit needs no starting pose.
            if (pinned || comparison.method != Comparison::Method::BestFit) {
                batch.warnings.push_back(error.diagnostic);
            }
        }
    }
    batch.plan = std::make_shared<Scene>(plan, library);
    batch.design = designOf(*batch.plan, {}, progress.step(0.7, 1));
    return batch;
}

Batch batchOf(const std::shared_ptr<const Scene>& scene, const Inspection& inspection) {
    return {
        .plan = scene, .design = inspection.design, .checksum = inspection.checksums[inspection.comparison().nominal]};
}

CheckedFile checkFile(const Batch& batch, const QString& path, const Progress& progress) {
    const Comparison& comparison = *batch.plan->document().comparison;
    PartResult result{.file = path.toStdString()};
    const FileStamp stamp = stampOf(path);
    try {
        const InspectionOptions options{.design = batch.design, .checksums = {{comparison.nominal, batch.checksum}}};
        const auto inspection =
            inspect(sceneWith(batch, path, progress.step(0, 0.15)), options, progress.step(0.15, 1));
        result.checksum = inspection->checksums[comparison.actual].toStdString();
        result.findings = inspection->findings;
        return {result, inspection};
    } catch (const Refusal& refusal) {
        result.error = refusal.diagnostic.about(result.file);
    } catch (const std::bad_alloc&) {
        result.error =
            Diagnostic("no_memory_to_check", "there is not enough memory to check this file").about(result.file);
    }
    result.checksum = checksumAsRead(path, stamp, progress.silent()).toStdString();
    return {result};
}

Document withSpotsOnNominal(const Scene& scene, const Design& design) {
    Document document = scene.document();
    for (Dimension& dimension : document.dimensions) {
        if (!dimension.isSpotDeviation() || !isPinnedTo(document.comparison->actual, dimension)) {
            continue;
        }
        PartAnchor& anchor = dimension.anchors.front();
        const Instance* instance = scene.instanceOf(anchor);
        if (const auto foot = instance ? design.surface->closestTo(movedBy(instance->transform, anchor.anchor.point))
                                       : std::nullopt) {
            anchor = spotOn(design.parts[foot->on.part], {.point = foot->point});
        }
    }
    return document;
}

} // namespace partscope
