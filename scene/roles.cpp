#include "scene/roles.h"

#include "metrology/plan/plan_edits.h"
#include "scene/edits.h"
#include "scene/figures.h"
#include "scene/pmi/annotated_plan.h"

#include <map>

namespace partscope {

std::optional<Plan> likelyComparison(const Scene& scene) {
    constexpr double cloud = std::numeric_limits<double>::infinity();
    // By model id. It starts as that of a cloud, which any surface lowers.
    std::map<int, double> roughness;
    for (const Instance& instance : scene.instances()) {
        const Mesh& mesh = instance.body->mesh;
        double& own = roughness.try_emplace(instance.part.model, cloud).first->second;
        if (!mesh.isCloud()) {
            // Two revisions of a design keep their order, though one has some triangles more.
            own = std::min(
                own,
                mesh.cad ? 0 : std::max(1.0, std::floor(std::log10(static_cast<double>(mesh.triangles.size())) - 3)));
        }
    }
    const auto [first, last] =
        std::ranges::minmax_element(roughness, {}, [](const auto& entry) { return entry.second; });
    if (roughness.size() < 2 || first->second == cloud) {
        return std::nullopt;
    }
    return Plan{.nominal = first->first, .actual = last->first};
}

std::optional<Document> withComparison(const Scene& scene) {
    Document document = scene.document();
    const std::optional<Plan> likely = likelyComparison(scene);
    if (!likely) {
        return std::nullopt;
    }
    if (document.plan) {
        document.plan->actual = likely->actual == document.plan->nominal ? likely->nominal : likely->actual;
    } else {
        document.plan = newPlanFor(scene, likely->nominal);
        document.plan->actual = likely->actual;
        if (!document.plan->followsPmi) {
            setSurfaceTolerance(*document.plan, usualTolerance);
        }
    }
    return withDimensionsAsChecks(document);
}

std::vector<const Instance*> nominalInstancesOf(const Scene& scene) {
    return scene.countedInstances({{scene.document().plan->nominal, 0}});
}

std::vector<const Instance*> actualInstancesOf(const Scene& scene) {
    return scene.countedInstances({{scene.document().plan->actual, 0}});
}

void assignRole(Plan& plan, int Plan::*role, int model) {
    const int nominal = plan.nominal;
    if (plan.*role != model && (model == plan.nominal || model == plan.actual)) {
        std::swap(plan.nominal, plan.actual);
    }
    plan.*role = model;
    if (plan.nominal == nominal) {
        return;
    }
    if (!std::ranges::all_of(plan.checks, &Check::isWholeSurface)) {
        throw Refusal(Diagnostic("checks_on_nominal", "The checks are on the present nominal. Delete them first."));
    }
    plan.method = plan.references.empty() ? plan.method : Plan::Method::BestFit;
    plan.references.clear();
    plan.datums.clear();
    plan.features.clear();
}

std::optional<Box> usualCropOf(const Scene& scene) {
    const Box bounds = tightBounds(nominalInstancesOf(scene));
    const double margin = roundStep(bounds.diagonal() / 20);
    return bounds.empty() ? std::nullopt : std::optional(Box{bounds.min - margin, bounds.max + margin});
}

Document withFile(const Scene& scene, int model, const ModelFile& file, const Library& library) {
    Document document = scene.document();
    ModelEntry& entry = document.entry(model);
    Placement placement = scene.placementOf({model, 0});
    if (entry.path != file.path) {
        // The next scan of a series has the same wrong unit, unless it declares another.
        const bool declaresAnother =
            scene.model(model) && scene.model(model)->file.unit != library[file.path]->file.unit;
        entry = {.id = model,
                 .path = file.path,
                 .hidden = entry.hidden & QSet{QString()},
                 .forcedUnit = declaresAnother ? std::nullopt : entry.forcedUnit};
    }
    entry.assumedUnit = file.assumedUnit;
    if (scene.model(model)) {
        // A placement turns about the middle of its file, and each file has its own.
        const glm::dvec3 apart = scene.pivotOf({model, 0}) - Scene(document, library).pivotOf({model, 0});
        placement.translation += apart - glm::dmat3(matrixOf(placement, {})) * apart;
    }
    setPlacement(document.entry(model), {}, placement);
    return document;
}

std::optional<UnitChange> unitChangeFor(const Scene& scene, double factor) {
    const Plan& plan = *scene.document().plan;
    // Millimetres first, which takes back an earlier choice.
    for (const Unit unit : {Unit::Millimetre, Unit::Inch, Unit::Metre, Unit::Centimetre}) {
        for (const auto& [id, wanted] : {std::pair(plan.actual, factor), std::pair(plan.nominal, 1 / factor)}) {
            const Unit assumed = scene.document().find(id)->assumedUnit;
            const double change = millimetresPer(unit) / millimetresPer(assumed);
            if (!scene.model(id)->file.unit && !scene.document().find(id)->forcedUnit && unit != assumed &&
                std::abs(change / wanted - 1) < 1e-6) {
                return UnitChange{id, unit};
            }
        }
    }
    return std::nullopt;
}

Document withRolesShown(Document document, bool nominal, bool actual) {
    for (const auto& [id, shown] :
         {std::pair(document.plan->nominal, nominal), std::pair(document.plan->actual, actual)}) {
        if (id == 0) {
            continue;
        }
        QSet<QString>& hidden = document.entry(id).hidden;
        if (shown) {
            hidden.remove(QString());
        } else {
            hidden.insert(QString());
        }
    }
    return document;
}

} // namespace partscope
