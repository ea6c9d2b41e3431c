#include "scene/scene.h"

#include "geometry/extent.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <functional>
#include <map>

namespace partscope {
namespace {

std::vector<bool> marked(const LoadedModel& model, const QSet<QString>& keys) {
    std::vector<bool> marks(model.nodes.size());
    for (const QString& key : keys) {
        if (const int node = model.nodeOfKey.value(key, -1); node >= 0) {
            marks[node] = true;
        }
    }
    return marks;
}

} // namespace

double scaleOf(const ModelEntry& entry, const Model& file) {
    if (entry.forcedUnit) {
        return millimetresPer(*entry.forcedUnit) / (file.unit ? millimetresNamed(*file.unit) : 1);
    }
    return file.unit ? 1 : millimetresPer(entry.assumedUnit);
}

QString unitReadAs(const ModelEntry& entry, const Model& file) {
    return entry.forcedUnit ? symbol(*entry.forcedUnit) : file.unit.value_or(symbol(entry.assumedUnit));
}

Selection partsOf(std::span<const Instance* const> instances) {
    Selection parts(instances.size());
    std::ranges::transform(instances, parts.begin(), &Instance::part);
    return parts;
}

std::vector<PlacedBody> placedBodiesOf(std::span<const Instance* const> instances) {
    std::vector<PlacedBody> bodies;
    bodies.reserve(instances.size());
    for (const Instance* instance : instances) {
        bodies.push_back(instance->placed());
    }
    return bodies;
}

Scene::Scene(Document document, const Library& library) : document_(std::move(document)) {
    std::vector<const ModelEntry*> entries;
    std::size_t nodes = 0;
    for (const ModelEntry& entry : std::as_const(document_.models)) {
        if (const auto loaded = library.value(entry.path)) {
            models_.insert(entry.id, loaded);
            entries.push_back(&entry);
            nodes += loaded->nodes.size();
        }
    }
    std::ranges::sort(entries, {}, &ModelEntry::id);
    instances_.reserve(nodes);
    for (const ModelEntry* entry : entries) {
        place(*entry, *model(entry->id));
        applyAppearances(entry->id);
    }
}

void Scene::place(const ModelEntry& entry, const LoadedModel& model) {
    const std::vector<bool> hidden = marked(model, entry.hidden);
    const std::vector<bool> removed = marked(model, entry.removed);
    const std::vector<bool> placed =
        marked(model, QSet<QString>(entry.placements.keyBegin(), entry.placements.keyEnd()));
    const double scale = scaleOf(entry, model.file);
    const glm::dmat4 toMillimetres{glm::dmat3(scale)};

    struct Placed {
        int end;
        glm::dmat4 placement;
        glm::dmat4 fromModel;
        bool keepsAxes;
    };
    const auto count = static_cast<int>(model.nodes.size());
    std::vector<Placed> ancestors{{count, glm::dmat4(1), toMillimetres, true}};
    int hiddenUntil = 0;
    for (int number = 0; number < count; ++number) {
        const LoadedNode& node = model.nodes[number];
        if (removed[number]) {
            number = node.end - 1;
            continue;
        }
        while (ancestors.back().end <= number) {
            ancestors.pop_back();
        }
        if (placed[number]) {
            const glm::dmat4 placement =
                ancestors.back().placement * matrixOf(entry.placements[node.key], scale * node.bounds.centre());
            ancestors.push_back({node.end, placement, placement * toMillimetres, keepsAxes(placement)});
        }
        if (hidden[number] || (node.isHiddenByFile && !entry.revealed.contains(node.key))) {
            hiddenUntil = std::max(hiddenUntil, node.end);
        }
        if (node.mesh >= 0) {
            const Placed& above = ancestors.back();
            Instance instance{.body = model.bodies[node.mesh].get(),
                              .transform = above.fromModel * node.toModel,
                              .part = {entry.id, number},
                              .visible = number >= hiddenUntil,
                              .isReference = node.isReference && !entry.takenIn.contains(node.key)};
            if (above.keepsAxes && node.children.empty()) {
                instance.bounds = node.bounds.transformed(above.fromModel);
            } else {
                instance.bounds = instance.body->bounds.transformed(instance.transform);
                instance.boundsAreTight = keepsAxes(instance.transform);
            }
            if (instance.visible) {
                bounds_.add(instance.bounds);
            }
            instances_.push_back(instance);
        }
    }
}

void Scene::applyAppearances(int id) {
    // In tree order, so that a part's own comes after its assembly's.
    std::map<int, Appearance> byNode;
    const QHash<QString, Appearance> byKey = document_.appearances.value(id);
    for (const auto& [key, appearance] : byKey.asKeyValueRange()) {
        byNode[model(id)->nodeOfKey.value(key, -1)] = appearance;
    }
    byNode.erase(-1);
    for (const auto& [node, given] : byNode) {
        for (const Instance* instance : instancesOf({{id, node}})) {
            Appearance& own = instances_[instance - instances_.data()].appearance;
            own = {given.colour ? given.colour : own.colour, given.opacity ? given.opacity : own.opacity};
        }
    }
}

QHash<int, QSet<QString>> Scene::keysOf(const Selection& selection) const {
    QHash<int, QSet<QString>> keys;
    for (const PartRef& part : topmostOf(selection)) {
        keys[part.model].insert(keyOf(part));
    }
    return keys;
}

Scene Scene::staged(std::span<const glm::dvec3> shifts, const QHash<int, QSet<QString>>& solid) const {
    Scene shown = *this;
    shown.bounds_ = {};
    for (std::size_t i = 0; i < instances_.size(); ++i) {
        Instance& instance = shown.instances_[i];
        instance.isGhost = !solid.isEmpty() && !isWithin(instance.part, solid.value(instance.part.model));
        if (instance.visible) {
            const glm::dvec3 shift = shifts.empty() ? glm::dvec3(0) : shifts[i];
            instance.transform[3] += glm::dvec4(shift, 0);
            instance.bounds = {instance.bounds.min + shift, instance.bounds.max + shift};
            shown.bounds_.add(instance.bounds);
        }
    }
    return shown;
}

Library Scene::library() const {
    Library files;
    for (const ModelEntry& entry : document_.models) {
        if (const auto loaded = models_.value(entry.id)) {
            files.insert(entry.path, loaded);
        }
    }
    return files;
}

bool Scene::hasPreview() const {
    return std::ranges::any_of(models_, [](const auto& loaded) { return loaded->isPreview; });
}

bool Scene::isWithin(const PartRef& part, const QSet<QString>& keys) const {
    for (int node = part.node; node > 0; node = model(part.model)->nodes[node].parent) {
        if (keys.contains(model(part.model)->nodes[node].key)) {
            return true;
        }
    }
    return keys.contains(QString());
}

bool Scene::contains(const PartRef& part) const {
    const ModelEntry* entry = document_.find(part.model);
    return entry && part.node < endOf({part.model, 0}) && !isWithin(part, entry->removed);
}

bool Scene::isShown(const PartRef& part) const {
    const ModelEntry& entry = *document_.find(part.model);
    for (int number = part.node; number > 0;) {
        const LoadedNode& node = model(part.model)->nodes[number];
        if (node.isHiddenByFile && !entry.revealed.contains(node.key)) {
            return false;
        }
        number = node.parent;
    }
    return !isWithin(part, entry.hidden);
}

QString Scene::keyOf(const PartRef& part) const {
    return part.node == 0 ? QString() : model(part.model)->nodes[part.node].key;
}

QString Scene::nameOf(const PartRef& part) const {
    if (part.node == 0) {
        return QFileInfo(document_.find(part.model)->path).fileName();
    }
    const LoadedModel& loaded = *model(part.model);
    const LoadedNode& node = loaded.nodes[part.node];
    if (!node.name.isEmpty()) {
        return node.name;
    }
    const std::vector<int>& siblings = loaded.nodes[node.parent].children;
    // Some writers put a part's solid and its curves side by side under its name.
    constexpr std::size_t mostBeside = 16;
    if (!node.isReference && siblings.size() <= mostBeside && !loaded.nodes[node.parent].name.isEmpty() &&
        std::ranges::all_of(siblings,
                            [&](int other) { return other == part.node || loaded.nodes[other].isReference; })) {
        return loaded.nodes[node.parent].name;
    }
    if (!node.isReference || loaded.bodies[node.mesh]->solidity.volume) {
        return QCoreApplication::translate("Scene", "Part %1").arg(part.node);
    }
    return loaded.bodies[node.mesh]->mesh.isWire ? QCoreApplication::translate("Scene", "Curves")
                                                 : QCoreApplication::translate("Scene", "Loose faces");
}

std::optional<double> Scene::densityOf(const PartRef& part) const {
    const double own = document_.densities.value(part.model).value(keyOf(part));
    return own > 0 ? own : document_.density;
}

Placement Scene::placementOf(const PartRef& part) const {
    return document_.find(part.model)->placements.value(keyOf(part));
}

glm::dvec3 Scene::pivotOf(const PartRef& part) const {
    const LoadedModel& loaded = *model(part.model);
    return scaleOf(*document_.find(part.model), loaded.file) * loaded.nodes[part.node].bounds.centre();
}

glm::dmat4 Scene::inheritedPlacement(const PartRef& part) const {
    glm::dmat4 placement(1);
    const LoadedModel* loaded = model(part.model);
    for (int node = part.node; node > 0;) {
        node = loaded->nodes[node].parent;
        placement = matrixOf(placementOf({part.model, node}), pivotOf({part.model, node})) * placement;
    }
    return placement;
}

int Scene::endOf(const PartRef& part) const {
    const LoadedModel* loaded = model(part.model);
    return loaded ? loaded->nodes[part.node].end : 1;
}

std::vector<const Instance*> Scene::visibleInstances() const {
    std::vector<const Instance*> visible;
    for (const Instance& instance : instances_) {
        if (instance.visible) {
            visible.push_back(&instance);
        }
    }
    return visible;
}

std::vector<const Instance*> Scene::instancesOf(const Selection& selection) const {
    std::vector<const Instance*> found;
    for (const PartRef& part : topmostOf(selection)) {
        const PartRef end{part.model, endOf(part)};
        for (auto each = std::ranges::lower_bound(instances_, part, {}, &Instance::part);
             each != instances_.end() && each->part < end; ++each) {
            found.push_back(&*each);
        }
    }
    return found;
}

std::vector<const Instance*> Scene::countedInstances(const Selection& selection) const {
    std::vector<const Instance*> found = selection.empty() ? visibleInstances() : instancesOf(selection);
    if (selection.empty() || !std::ranges::all_of(found, &Instance::isReference)) {
        std::erase_if(found, std::mem_fn(&Instance::isReference));
    }
    return found;
}

const Instance* Scene::instanceOf(const PartAnchor& anchor) const {
    const LoadedModel* loaded = model(anchor.model);
    return instanceAt({anchor.model, loaded ? loaded->nodeOfKey.value(QString::fromStdString(anchor.part), -1) : -1});
}

const Instance* Scene::instanceAt(const PartRef& part) const {
    const auto found = std::ranges::lower_bound(instances_, part, {}, &Instance::part);
    return found != instances_.end() && found->part == part ? &*found : nullptr;
}

Part Scene::partOf(const Instance& instance) const {
    const LoadedModel& loaded = *model(instance.part.model);
    const LoadedNode& node = loaded.nodes[instance.part.node];
    return {loaded.bodies[node.mesh], instance.transform, instance.part.model, node.key.toStdString(),
            loaded.isPreview};
}

PartFinder Scene::finder() const {
    return [this](const PartAnchor& anchor) {
        const Instance* instance = instanceOf(anchor);
        return instance ? std::optional(partOf(*instance)) : std::nullopt;
    };
}

Selection Scene::topmostOf(Selection selection) const {
    std::ranges::sort(selection);
    Selection topmost;
    for (const PartRef& part : selection) {
        if (topmost.empty() || part >= PartRef{topmost.back().model, endOf(topmost.back())}) {
            topmost.push_back(part);
        }
    }
    return topmost;
}

} // namespace partscope
