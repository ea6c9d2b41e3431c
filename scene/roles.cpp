#include "scene/roles.h"

#include "scene/edits.h"
#include "scene/figures.h"

#include <map>

namespace partscope {

std::optional<Comparison> likelyComparison(const Scene& scene) {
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
    return Comparison{.nominal = first->first, .actual = last->first};
}

std::vector<const Instance*> nominalInstancesOf(const Scene& scene) {
    return scene.instancesOf({{scene.document().comparison->nominal, 0}});
}

std::vector<const Instance*> actualInstancesOf(const Scene& scene) {
    return scene.instancesOf({{scene.document().comparison->actual, 0}});
}

void assignRole(Comparison& comparison, int Comparison::*role, int model) {
    const int nominal = comparison.nominal;
    if (comparison.*role != model && (model == comparison.nominal || model == comparison.actual)) {
        std::swap(comparison.nominal, comparison.actual);
    }
    comparison.*role = model;
    if (comparison.nominal != nominal && !comparison.references.empty()) {
        comparison.references.clear();
        comparison.method = Comparison::Method::BestFit;
    }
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
        entry = {.id = model, .path = file.path, .hidden = entry.hidden & QSet{QString()}};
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
    const Comparison& plan = *scene.document().comparison;
    // Millimetres first, which takes back an earlier choice.
    for (const Unit unit : {Unit::Millimetre, Unit::Inch, Unit::Metre, Unit::Centimetre}) {
        for (const auto& [id, wanted] : {std::pair(plan.actual, factor), std::pair(plan.nominal, 1 / factor)}) {
            const Unit assumed = scene.document().find(id)->assumedUnit;
            const double change = millimetresPer(unit) / millimetresPer(assumed);
            if (!scene.model(id)->file.unit && unit != assumed && std::abs(change / wanted - 1) < 1e-6) {
                return UnitChange{id, unit};
            }
        }
    }
    return std::nullopt;
}

Document withRolesShown(Document document, bool nominal, bool actual) {
    for (const auto& [id, shown] :
         {std::pair(document.comparison->nominal, nominal), std::pair(document.comparison->actual, actual)}) {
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
