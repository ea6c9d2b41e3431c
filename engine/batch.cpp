#include "engine/batch.h"

#include "geometry/vectors.h"
#include "io/file_error.h"
#include "io/file_state.h"
#include "io/open_scene.h"
#include "io/read_model.h"
#include "metrology/plan/plan_edits.h"
#include "scene/edits.h"
#include "scene/pmi/annotated_plan.h"
#include <QFileInfo>

namespace partscope {
namespace {

std::shared_ptr<const LoadedModel> load(const QString& path, Purpose purpose, const Progress& progress) {
    return prepareFile(path, readModel(path, progress.step(0, 0.6)), purpose, progress.step(0.6, 1));
}

/// The file is moved just as the plan's actual was.
std::shared_ptr<const Scene> sceneWith(const Batch& batch, const QString& path, const Progress& progress) {
    const Scene& scene = *batch.plan;
    const Plan& plan = *scene.document().plan;
    const QString own = documentPath(path);
    Library library = scene.library();
    if (own != scene.document().find(plan.nominal)->path) {
        library.insert(own, load(path, Purpose::Measuring, progress));
    }
    Document document = scene.document();
    if (plan.actual == 0) {
        document = withModel(document, own, batch.unit.value_or(Unit::Millimetre));
        document.plan->actual = document.models.back().id;
        return std::make_shared<Scene>(document, library);
    }
    if (own != document.find(plan.actual)->path) {
        const Placement placement = scene.placementOf({plan.actual, 0});
        if (!scene.model(plan.actual) && plan.method == Plan::Method::AsPlaced &&
            placement != Placement{placement.translation}) {
            throw Refusal(Diagnostic("own_actual_missing",
                                     "the plan's own actual is missing, so its placement cannot be repeated"));
        }
        document = withSpotsOnNominal(scene, *batch.design);
        // Notes on the plan's actual are about that part only.
        document.dimensions.removeIf([&](const Dimension& dimension) {
            return dimension.quantity == Quantity::Note &&
                   std::ranges::count(dimension.anchors, plan.actual, &PartAnchor::model) > 0;
        });
    }
    const Unit unit = batch.unit.value_or(document.find(plan.actual)->assumedUnit);
    return std::make_shared<Scene>(withFile(Scene(document, scene.library()), plan.actual, {own, unit}, library),
                                   library);
}

} // namespace

Batch batchOf(const Document& document, bool forOtherFiles, Purpose purpose, const Progress& progress) {
    const Plan& plan = *document.plan;
    const QString& nominal = document.find(plan.nominal)->path;
    const ModelEntry* actual = document.find(plan.actual);
    Library library{{nominal, load(nominal, purpose, progress.step(0, 0.4))}};
    Batch batch{.checksum = checksumAsRead(nominal, library[nominal]->file.stamp, progress.silent())};
    const bool pinned =
        std::ranges::any_of(plan.checks, [&](const Check& check) { return isPinnedTo(plan.actual, check, plan); });
    if (forOtherFiles && actual && actual->path != nominal && (pinned || !actual->placements.isEmpty())) {
        try {
            library.insert(actual->path, load(actual->path, Purpose::Measuring, progress.step(0.4, 0.7)));
        } catch (const FileError& error) {
            // A best fit needs no starting pose.
            if (pinned || plan.method != Plan::Method::BestFit) {
                batch.warnings.push_back(error.diagnostic);
            }
        }
    }
    Document current = document;
    current.plan = followingPmi(plan, Scene(document, library));
    std::ranges::copy(lostInRevision(plan, *current.plan), std::back_inserter(batch.warnings));
    batch.plan = std::make_shared<Scene>(current, library);
    batch.design = designOf(*batch.plan, {}, progress.step(0.7, 1));
    return batch;
}

Batch annotatedBatchOf(const QString& path, Purpose purpose, const Progress& progress) {
    Document document = withModel({}, documentPath(path));
    const ModelEntry entry = document.models.front();
    const Library library{{entry.path, load(path, purpose, progress.step(0, 0.6))}};
    document.plan = newPlanFor(Scene(document, library), entry.id);
    if (!document.plan->followsPmi) {
        throw FileError(
            path,
            Diagnostic(
                "no_requirements",
                "this is no .partscope project, and has no tolerances that can be "
                "checked; make a plan with “plan --general”, or hold two files against each other with “compare”"));
    }
    const auto scene = std::make_shared<Scene>(document, library);
    return {.plan = scene,
            .design = designOf(*scene, {}, progress.step(0.6, 1)),
            .checksum = checksumAsRead(entry.path, library[entry.path]->file.stamp, progress.silent())};
}

Batch batchOf(const std::shared_ptr<const Scene>& scene, const Inspection& inspection) {
    return {.plan = scene, .design = inspection.design, .checksum = inspection.checksums[inspection.plan().nominal]};
}

PartResult partResultOf(const Inspection& inspection, const QString& path) {
    const CheckResult* fault = worstFaultOf(inspection.findings);
    PartResult result{path.toStdString(),
                      inspection.checksums[inspection.plan().actual].toStdString(),
                      {},
                      inspection.findings,
                      serialOf(inspection.plan(), path).toStdString(),
                      fault ? worstPlaceOf(*fault) : std::nullopt};
    std::ranges::for_each(result.findings.checks, [](CheckResult& check) { check.evidence.reset(); });
    return result;
}

CheckedFile checkFile(const Batch& batch, const QString& path, const Progress& progress) {
    const int nominal = batch.plan->document().plan->nominal;
    PartResult result{.file = path.toStdString(), .serial = serialOf(*batch.plan->document().plan, path).toStdString()};
    const FileStamp stamp = stampOf(path);
    try {
        const InspectionOptions options{.design = batch.design, .checksums = {{nominal, batch.checksum}}};
        const auto inspection =
            inspect(sceneWith(batch, path, progress.step(0, 0.15)), options, progress.step(0.15, 1));
        return {partResultOf(*inspection, path), inspection};
    } catch (const Refusal& refusal) {
        result.error = refusal.diagnostic.about(result.file);
    } catch (const std::bad_alloc&) {
        result.error =
            Diagnostic("no_memory_to_check", "there is not enough memory to check this file").about(result.file);
    }
    result.checksum = checksumAsRead(path, stamp, progress.silent()).toStdString();
    return {result};
}

QString serialOf(const Plan& plan, const QString& path) {
    const auto given = plan.header.find("serial");
    const QString pattern =
        given == plan.header.end() || given->second.empty() ? "{file}" : QString::fromStdString(given->second);
    return QString(pattern).replace("{file}", QFileInfo(path).completeBaseName());
}

Document withSpotsOnNominal(const Scene& scene, const Design& design) {
    Document document = scene.document();
    for (auto& [name, feature] : document.plan->features) {
        auto* anchor = std::get_if<PartAnchor>(&feature.places.front());
        const Instance* instance =
            anchor && anchor->model == document.plan->actual ? scene.instanceOf(*anchor) : nullptr;
        if (const auto foot = instance ? design.surface->closestTo(movedBy(instance->transform, anchor->anchor.point))
                                       : std::nullopt) {
            *anchor = spotOn(design.parts[foot->on.part], {.point = foot->point});
        }
    }
    return document;
}

} // namespace partscope
