#include "scene/edits.h"

#include "camera/views.h"
#include "metrology/plan/plan_edits.h"
#include "scene/figures.h"
#include "scene/motion.h"

#include <glm/ext/matrix_transform.hpp>

namespace partscope {
namespace {

/// Passes a hidden ancestor's state on to its children, all the way down to `node`.
void uncover(ModelEntry& entry, const LoadedModel& model, int node) {
    if (const int parent = model.nodes[node].parent; parent >= 0) {
        uncover(entry, model, parent);
        if (entry.hidden.remove(model.nodes[parent].key)) {
            entry.hidden.reserve(entry.hidden.size() + std::ssize(model.nodes[parent].children));
            for (const int child : model.nodes[parent].children) {
                entry.hidden.insert(model.nodes[child].key);
            }
        }
    }
}

/// Shows what the file hides on the way down to `node`, and within it if the file hides that too.
void reveal(ModelEntry& entry, const LoadedModel& model, int node) {
    const auto add = [&](int number) {
        if (model.nodes[number].isHiddenByFile) {
            entry.revealed.insert(model.nodes[number].key);
        }
    };
    for (int above = node; above > 0; above = model.nodes[above].parent) {
        add(above);
    }
    for (int within = node; model.nodes[node].isHiddenByFile && within < model.nodes[node].end; ++within) {
        add(within);
    }
}

Document shown(Document document, const Scene& scene, const Selection& parts) {
    for (const PartRef& part : scene.topmostOf(parts)) {
        ModelEntry& entry = document.entry(part.model);
        if (part.node == 0) {
            entry.hidden.clear();
            continue;
        }
        const LoadedModel& model = *scene.model(part.model);
        uncover(entry, model, part.node);
        reveal(entry, model, part.node);
        for (int node = part.node; node < model.nodes[part.node].end; ++node) {
            entry.hidden.remove(model.nodes[node].key);
        }
    }
    return document;
}

Document withShift(const Scene& scene, const Selection& parts, const glm::dvec3& shift) {
    return withMotion(scene, parts, glm::translate(glm::dmat4(1), shift));
}

} // namespace

void setPlacement(ModelEntry& entry, const QString& key, const Placement& placement) {
    if (placement == Placement()) {
        entry.placements.remove(key);
    } else {
        entry.placements.insert(key, placement);
    }
}

Document withModel(Document document, const QString& path, Unit assumedUnit) {
    int id = 1;
    for (const ModelEntry& entry : std::as_const(document.models)) {
        id = std::max(id, entry.id + 1);
    }
    document.models.push_back({.id = id, .path = path, .assumedUnit = assumedUnit});
    return document;
}

Document withoutModel(Document document, int id) {
    document.models.removeIf([&](const ModelEntry& entry) { return entry.id == id; });
    for (Viewpoint& viewpoint : document.viewpoints) {
        viewpoint.hidden.remove(id);
        viewpoint.revealed.remove(id);
        viewpoint.staging.solid.remove(id);
        if (viewpoint.appearances) {
            viewpoint.appearances->remove(id);
        }
    }
    document.appearances.remove(id);
    document.densities.remove(id);
    // The id may be given to another model.
    document.dimensions.removeIf([&](const Dimension& dimension) {
        return std::ranges::find(dimension.anchors, id, &PartAnchor::model) != dimension.anchors.end();
    });
    if (document.plan && document.plan->nominal == id) {
        document.plan.reset();
    } else if (document.plan) {
        Plan& plan = *document.plan;
        removeChecks(plan, [&](const Check& check) { return isPinnedTo(id, check, plan); });
        return plan.actual == id ? withoutComparison(document) : document;
    }
    return document;
}

Document withoutComparison(Document document) {
    document.plan->actual = 0;
    if (document.plan->datums.empty() && document.plan->header.empty() &&
        std::ranges::all_of(document.plan->checks, &Check::isWholeSurface)) {
        document.plan.reset();
    }
    return document;
}

Document withDimensionsAsChecks(Document document) {
    document.dimensions.removeIf([&](const Dimension& dimension) {
        // One whose model is gone may have been meant as a check, so the part must not pass without it.
        const bool isOrphan =
            dimension.limits().any() && std::ranges::any_of(dimension.anchors, [&](const PartAnchor& anchor) {
                return !document.find(anchor.model);
            });
        return (isOrphan || canBeChecked(dimension, *document.plan)) && addCheck(*document.plan, dimension) != 0;
    });
    return document;
}

Document withoutParts(const Scene& scene, const Selection& parts) {
    Document document = scene.document();
    for (const PartRef& part : scene.topmostOf(parts)) {
        if (part.node == 0) {
            document = withoutModel(document, part.model);
        } else {
            document.entry(part.model).removed.insert(scene.keyOf(part));
        }
    }
    return document;
}

Document withDeletedPartsRestored(Document document) {
    for (ModelEntry& entry : document.models) {
        entry.removed.clear();
    }
    return document;
}

Document withUnit(const Scene& scene, int id, Unit unit) {
    Document document = scene.document();
    ModelEntry& entry = document.entry(id);
    const Model& file = scene.model(id)->file;
    const double before = scaleOf(entry, file);
    entry.forcedUnit = file.unit && file.unit != symbol(unit) ? std::optional(unit) : std::nullopt;
    entry.assumedUnit = file.unit ? entry.assumedUnit : unit;
    const double factor = scaleOf(entry, file) / before;
    for (Placement& placement : entry.placements) {
        placement.translation *= factor;
    }
    if (document.models.size() == 1) {
        const auto scale = [&](QList<Plane>& sections) {
            for (Plane& plane : sections) {
                plane.point *= factor;
            }
        };
        scale(document.sections);
        for (Viewpoint& viewpoint : document.viewpoints) {
            viewpoint.camera = scaled(viewpoint.camera, factor);
            scale(viewpoint.sections);
        }
    }
    return document;
}

Document withHidden(const Scene& scene, const Selection& parts) {
    Document document = scene.document();
    for (const PartRef& part : scene.topmostOf(parts)) {
        document.entry(part.model).hidden.insert(scene.keyOf(part));
    }
    return document;
}

Document withShown(const Scene& scene, const Selection& parts) {
    return shown(scene.document(), scene, parts);
}

Document withIsolated(const Scene& scene, const Selection& parts) {
    Document document = scene.document();
    for (ModelEntry& entry : document.models) {
        entry.hidden = {QString()};
    }
    return shown(document, scene, parts);
}

Document withAllShown(Document document) {
    for (ModelEntry& entry : document.models) {
        entry.hidden.clear();
    }
    return document;
}

Document withReferenceTakenIn(const Scene& scene, const Selection& parts, bool takenIn) {
    Document document = scene.document();
    for (const PartRef& part : partsOf(scene.instancesOf(parts))) {
        const LoadedModel& model = *scene.model(part.model);
        ModelEntry& entry = document.entry(part.model);
        if (!takenIn) {
            entry.takenIn.remove(scene.keyOf(part));
        } else if (model.nodes[part.node].isReference) {
            entry.takenIn.insert(scene.keyOf(part));
            reveal(entry, model, part.node);
        }
    }
    return document;
}

Document withAppearance(const Scene& scene, const Selection& parts, const std::function<void(Appearance&)>& change) {
    Document document = scene.document();
    for (const PartRef& part : scene.topmostOf(parts)) {
        const LoadedModel* model = scene.model(part.model);
        QHash<QString, Appearance>& own = document.appearances[part.model];
        for (int node = part.node; model && node < model->nodes[part.node].end; ++node) {
            if (const QString& key = model->nodes[node].key; node == part.node || own.contains(key)) {
                change(own[key]);
                if (own[key] == Appearance()) {
                    own.remove(key);
                }
            }
        }
        if (own.isEmpty()) {
            document.appearances.remove(part.model);
        }
    }
    return document;
}

Document withDensity(const Scene& scene, const Selection& parts, const std::optional<double>& density) {
    Document document = scene.document();
    for (const PartRef& part : partsOf(scene.instancesOf(parts))) {
        if (density) {
            document.densities[part.model].insert(scene.keyOf(part), *density);
        } else if (document.densities[part.model].remove(scene.keyOf(part)); document.densities[part.model].isEmpty()) {
            document.densities.remove(part.model);
        }
    }
    return document;
}

Document withPlacement(const Scene& scene, const Selection& parts, const Placement& placement) {
    Document document = scene.document();
    for (const PartRef& part : parts) {
        setPlacement(document.entry(part.model), scene.keyOf(part), placement);
    }
    return document;
}

Document droppedToGround(const Scene& scene, const Selection& parts, Axis upAxis) {
    const Box bounds = tightBounds(scene.countedInstances(parts));
    return bounds.empty() ? scene.document() : withShift(scene, parts, -bounds.min * direction(upAxis));
}

Document centredOnOrigin(const Scene& scene, const Selection& parts) {
    return withShift(scene, parts, -tightBounds(scene.countedInstances(parts)).centre());
}

Viewpoint viewpointOf(const Document& document, const Camera& camera) {
    Viewpoint viewpoint{.camera = camera,
                        .sections = document.sections,
                        .annotations = document.annotations,
                        .appearances = document.appearances};
    for (const ModelEntry& entry : document.models) {
        if (!entry.hidden.isEmpty()) {
            viewpoint.hidden.insert(entry.id, entry.hidden);
        }
        if (!entry.revealed.isEmpty()) {
            viewpoint.revealed.insert(entry.id, entry.revealed);
        }
    }
    return viewpoint;
}

Document asSeenFrom(Document document, const Viewpoint& viewpoint) {
    for (ModelEntry& entry : document.models) {
        entry.hidden = viewpoint.hidden.value(entry.id);
        entry.revealed = viewpoint.revealed.value(entry.id);
    }
    document.sections = viewpoint.sections;
    document.annotations = viewpoint.annotations;
    document.appearances = viewpoint.appearances.value_or(document.appearances);
    return document;
}

Document withDimension(Document document, Dimension dimension, const QString& pattern) {
    dimension.id = 1;
    for (const Dimension& other : std::as_const(document.dimensions)) {
        dimension.id = std::max(dimension.id, other.id + 1);
    }
    int number = 0;
    do {
        dimension.name = pattern.arg(++number).toStdString();
    } while (std::ranges::find(std::as_const(document.dimensions), dimension.name, &Dimension::name) !=
             document.dimensions.cend());
    document.dimensions.append(dimension);
    return document;
}

std::string freeCheckName(const Plan& plan, const QString& pattern) {
    for (int number = 1;; ++number) {
        if (std::string name = pattern.arg(number).toStdString();
            std::ranges::count(plan.checks, name, &Check::name) == 0) {
            return name;
        }
    }
}

Document withoutDimension(Document document, int id) {
    document.dimensions.removeIf([&](const Dimension& dimension) { return dimension.id == id; });
    return document;
}

Document withChangedDimension(Document document, int id, const std::function<void(Dimension&)>& change) {
    for (Dimension& dimension : document.dimensions) {
        if (dimension.id == id) {
            change(dimension);
        }
    }
    return document;
}

Selection wholeModels(const Document& document) {
    Selection roots;
    for (const ModelEntry& entry : document.models) {
        roots.push_back({entry.id, 0});
    }
    return roots;
}

} // namespace partscope
