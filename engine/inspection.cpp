#include "engine/inspection.h"

#include "io/file_state.h"
#include "io/prepare_nominal.h"
#include "metrology/aligning.h"
#include "scene/motion.h"

#include <QFileInfo>

namespace partscope {
namespace {

Selection rootsOf(int model, const QList<int>& more) {
    Selection roots{{model, 0}};
    for (const int id : more) {
        roots.push_back({id, 0});
    }
    return roots;
}

/// Whether a role has the same geometry in the same place.
bool areAlike(const Scene& first, const Scene& second, int Plan::*role) {
    const auto stateOf = [role](const Scene& scene) {
        ModelEntry entry = *scene.document().find((*scene.document().plan).*role);
        entry.hidden.clear();
        entry.revealed.clear();
        return std::pair(entry, scene.model(entry.id));
    };
    return stateOf(first) == stateOf(second);
}

/// The plan and the dimensions, without where their labels are.
std::pair<Plan, QList<Dimension>> questionsOf(const Scene& scene) {
    std::pair questions(*scene.document().plan, scene.document().dimensions);
    std::ranges::for_each(questions.first.checks, [](Check& check) { check.labelOffset = {}; });
    std::ranges::for_each(questions.second, [](Dimension& dimension) { dimension.labelOffset = {}; });
    return questions;
}

/// All of a plan that its alignment depends on.
Plan alignmentRulesOf(Plan plan) {
    if (plan.method != Plan::Method::Datums) {
        plan.crop.reset();
        plan.distanceLimit.reset();
    }
    std::erase_if(plan.datums, [&](const auto& datum) {
        return plan.method != Plan::Method::Datums ||
               std::ranges::none_of(plan.references, [&](const std::string& text) {
                   return text.find(datum.first) != std::string::npos;
               });
    });
    std::erase_if(plan.features, [&](const auto& feature) {
        return std::ranges::count(plan.references, feature.first) == 0 &&
               std::ranges::none_of(plan.datums, [&](const auto& datum) { return datum.second == feature.first; });
    });
    plan.checks.clear();
    plan.standard = {};
    plan.coverage = plan.method == Plan::Method::Datums ? plan.coverage : 0;
    return plan;
}

/// What reading them warned of, and their checksums.
void addFiles(Inspection& result, const InspectionOptions& options, const Progress& progress) {
    const Plan& plan = result.plan();
    const Inspection* earlier = options.earlier.get();
    Diagnostics warnings;
    for (const int id : QList{plan.nominal, plan.actual} + options.moreNominals + options.moreActuals) {
        const QString& path = result.scene->document().find(id)->path;
        const LoadedModel* model = result.scene->model(id);
        for (const Diagnostic& warning : model->file.warnings) {
            warnings.push_back(warning.about(QFileInfo(path).fileName().toStdString()));
        }
        if (earlier && earlier->scene->model(id) == model && earlier->checksums.contains(id)) {
            result.checksums[id] = earlier->checksums[id];
        } else if (options.checksums.contains(id)) {
            result.checksums[id] = options.checksums[id];
        } else if (options.takesChecksums) {
            result.checksums[id] = checksumAsRead(path, model->file.stamp, progress);
        }
    }
    result.findings.warnings.insert(result.findings.warnings.begin(), warnings.begin(), warnings.end());
}

} // namespace

InspectionStage commonStageOf(const Scene& first, const Scene& second) {
    const Plan& a = *first.document().plan;
    const Plan& b = *second.document().plan;
    if (!areAlike(first, second, &Plan::nominal)) {
        return InspectionStage::None;
    }
    if (!areAlike(first, second, &Plan::actual) || alignmentRulesOf(a) != alignmentRulesOf(b)) {
        return InspectionStage::Design;
    }
    if (a.crop != b.crop || a.distanceLimit != b.distanceLimit) {
        return InspectionStage::Alignment;
    }
    return questionsOf(first) == questionsOf(second) ? InspectionStage::Findings : InspectionStage::Measurement;
}

double reachOf(const Inspection& inspection) {
    const glm::dmat4 back = glm::inverse(inspection.findings.alignment.value_or(Alignment()).transform);
    double furthest = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::dvec3 point = inspection.design->surface->bounds().corner(corner);
        furthest = std::max(furthest, glm::distance(glm::dvec3(back * glm::dvec4(point, 1)), point));
    }
    return furthest;
}

std::optional<double> deviationAt(const Inspection& inspection, int model, const glm::dvec3& point) {
    const auto foot = inspection.design->surface->closestTo(point);
    if (!foot) {
        return std::nullopt;
    }
    return model == inspection.plan().actual ? foot->distance
                                             : inspection.measurement->local->at(foot->point, foot->normal);
}

Design bareDesignOf(const Scene& scene, const QList<int>& moreNominals) {
    const int model = scene.document().plan->nominal;
    Design design{.placement = matrixOf(scene.placementOf({model, 0}), scene.pivotOf({model, 0}))};
    for (const Instance* instance : scene.countedInstances(rootsOf(model, moreNominals))) {
        design.parts.push_back(scene.partOf(*instance));
    }
    return design;
}

std::shared_ptr<const Design> designOf(const Scene& scene, const QList<int>& moreNominals, const Progress& progress) {
    const int model = scene.document().plan->nominal;
    auto design = std::make_shared<Design>(bareDesignOf(scene, moreNominals));
    design->surface = prepareNominal(placedBodiesOf(scene.countedInstances(rootsOf(model, moreNominals))), progress);
    if (design->surface->empty()) {
        throw FileError(scene.document().find(model)->path,
                        Diagnostic("nominal_without_surface", "a nominal needs a surface, and this has none"));
    }
    return design;
}

std::shared_ptr<const Inspection> inspect(const std::shared_ptr<const Scene>& scene, const InspectionOptions& options,
                                          const Progress& progress) {
    using Stage = InspectionStage;
    const Document& document = scene->document();
    const Plan& plan = *document.plan;
    const Selection actual = rootsOf(plan.actual, options.moreActuals);
    const Inspection* earlier = options.earlier.get();
    // The actual may lie where the earlier one found it, or where that put it.
    const Stage asFound = earlier ? commonStageOf(*earlier->asked, *scene) : Stage::None;
    const Stage asPut = earlier ? commonStageOf(*earlier->scene, *scene) : Stage::None;
    const Stage known = std::max(asFound, asPut);
    Inspection result{.asked = scene, .scene = scene};

    result.design = known >= Stage::Design ? earlier->design : options.design;
    if (!result.design) {
        result.design = designOf(*scene, options.moreNominals, progress.step(0, 0.15));
    }

    Scan scan =
        known >= Stage::Alignment ? earlier->measurement->scan : Scan(placedBodiesOf(scene->countedInstances(actual)));
    if (known < Stage::Alignment && isCoarse(*result.design->surface, scan)) {
        // Faces that are buried where a model's shells overlap are no deviation.
        std::vector<PlacedBody> parts(scan.parts().begin(), scan.parts().end());
        std::ranges::for_each(parts, [&](PlacedBody& part) { part = part.material(progress.silent()); });
        scan = Scan(parts);
    }
    if (scan.size() == 0) {
        throw FileError(document.find(plan.actual)->path, Diagnostic("no_points", "there are no points to compare"));
    }
    std::optional<Alignment> alignment;
    if (known >= Stage::Alignment) {
        alignment = earlier->findings.alignment;
        Document aligned = document;
        aligned.entry(plan.actual).placements = earlier->scene->document().find(plan.actual)->placements;
        result.scene = std::make_shared<Scene>(aligned, scene->library());
    } else {
        alignment = alignmentOf(plan, *result.design, scan, progress.step(0.15, 0.5));
        if (alignment) {
            scan = scan.moved(alignment->transform);
            result.scene = std::make_shared<Scene>(withMotion(*scene, actual, alignment->transform), scene->library());
        }
    }

    result.measurement =
        known >= Stage::Measurement
            ? earlier->measurement
            : std::make_shared<Measurement>(measurementOf(result.design->surface, scan, {plan.crop, plan.distanceLimit},
                                                          plan.cleaning, progress.step(0.5, 0.9)));

    result.findings =
        findingsOf(plan, result.scene->finder(), *result.design, alignment, *result.measurement, progress.step(0.9, 1));
    for (const Dimension& dimension : document.dimensions) {
        if (dimension.limits().any()) {
            result.findings.warnings.push_back(
                Diagnostic("not_on_nominal", "“%1” is not a check on the nominal, so it is not judged.")
                    .with(dimension.name));
        }
    }
    if (const auto drawn = std::ranges::count(scene->model(plan.nominal)->file.pmi.annotations, Annotation::Kind::Drawn,
                                              &Annotation::kind);
        drawn > 0) {
        result.findings.warnings.push_back(
            Diagnostic("only_drawn", "Annotations that the file has only as pictures, and that are not checked: %1.")
                .with(drawn));
    }
    addFiles(result, options, progress.silent());
    return std::make_shared<Inspection>(std::move(result));
}

} // namespace partscope
