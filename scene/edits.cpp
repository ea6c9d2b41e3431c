#include "scene/edits.h"

#include "camera/views.h"
#include "scene/figures.h"

namespace partscope {
namespace {

void setPlacement(ModelEntry& entry, const QString& key, const Placement& placement) {
    if (placement == Placement()) {
        entry.placements.remove(key);
    } else {
        entry.placements.insert(key, placement);
    }
}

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

Document shown(Document document, const Scene& scene, const Selection& parts) {
    for (const PartRef& part : scene.topmostOf(parts)) {
        ModelEntry& entry = document.entry(part.model);
        if (part.node == 0) {
            entry.hidden.clear();
            continue;
        }
        const LoadedModel& model = *scene.model(part.model);
        uncover(entry, model, part.node);
        for (int node = part.node; node < model.nodes[part.node].end; ++node) {
            entry.hidden.remove(model.nodes[node].key);
        }
    }
    return document;
}

Document movedBy(const Scene& scene, const Selection& parts, const glm::dvec3& shift) {
    Document document = scene.document();
    for (const PartRef& part : scene.topmostOf(parts)) {
        if (scene.model(part.model)) {
            Placement placement = scene.placementOf(part);
            placement.translation += glm::inverse(glm::dmat3(scene.inheritedPlacement(part))) * shift;
            setPlacement(document.entry(part.model), scene.keyOf(part), placement);
        }
    }
    return document;
}

} // namespace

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
    }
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

Document withUnit(Document document, int id, Unit unit) {
    ModelEntry& entry = document.entry(id);
    const double factor = millimetresPer(unit) / millimetresPer(std::exchange(entry.assumedUnit, unit));
    for (Placement& placement : entry.placements) {
        placement.translation *= factor;
    }
    for (Viewpoint& viewpoint : document.viewpoints) {
        viewpoint.camera = scaled(viewpoint.camera, document.models.size() == 1 ? factor : 1);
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

Document withPlacement(const Scene& scene, const Selection& parts, const Placement& placement) {
    Document document = scene.document();
    for (const PartRef& part : parts) {
        setPlacement(document.entry(part.model), scene.keyOf(part), placement);
    }
    return document;
}

Document droppedToGround(const Scene& scene, const Selection& parts, Axis upAxis) {
    const Box bounds = tightBounds(scene.instancesOf(parts));
    return bounds.empty() ? scene.document() : movedBy(scene, parts, -bounds.min * direction(upAxis));
}

Document centredOnOrigin(const Scene& scene, const Selection& parts) {
    return movedBy(scene, parts, -tightBounds(scene.instancesOf(parts)).centre());
}

Viewpoint viewpointOf(const Document& document, const Camera& camera) {
    Viewpoint viewpoint{.camera = camera, .sections = document.sections};
    for (const ModelEntry& entry : document.models) {
        if (!entry.hidden.isEmpty()) {
            viewpoint.hidden.insert(entry.id, entry.hidden);
        }
    }
    return viewpoint;
}

Document withVisibilityOf(Document document, const Viewpoint& viewpoint) {
    for (ModelEntry& entry : document.models) {
        entry.hidden = viewpoint.hidden.value(entry.id);
    }
    document.sections = viewpoint.sections;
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
