// The 3MF core specification, with the materials and production extensions.
#include "io/common/messages.h"
#include "io/limits.h"
#include "io/read/flat_model.h"
#include "io/read/package/3mf_properties.h"
#include "io/read/package/object_graph.h"
#include "io/read/package/slicer_settings.h"
#include "io/read/parse/words.h"
#include "io/read/readers.h"

namespace partscope {
namespace {

/// The attributes of a vertex or triangle, found in one pass.
template <std::size_t Count>
std::array<std::string_view, Count> attributesOf(pugi::xml_node node,
                                                 const std::array<std::string_view, Count>& names) {
    std::array<std::string_view, Count> values;
    for (pugi::xml_attribute attribute = node.first_attribute(); attribute; attribute = attribute.next_attribute()) {
        if (const auto name = std::ranges::find(names, std::string_view(attribute.name())); name != names.end()) {
            values[name - names.begin()] = attribute.value();
        }
    }
    return values;
}

/// The first triangle of the stretch that holds `triangle`, if any does.
std::optional<std::uint32_t> stretchOf(const SlicerObject& settings, std::uint32_t triangle) {
    auto stretch = settings.stretches.upper_bound(triangle);
    if (stretch == settings.stretches.begin() || (--stretch)->second.lastTriangle < triangle) {
        return std::nullopt;
    }
    return stretch->first;
}

/// The look that an object gives the triangles that have none.
Look defaultLook(pugi::xml_node object, const PropertyGroups& properties) {
    const auto [group, index] = attributesOf<2>(object, {"pid", "pindex"});
    return group.empty() ? Look() : properties.look(indexIn(group), index.empty() ? 0 : indexIn(index));
}

/// The mesh of a 3MF `object` element, as one mesh for each of the slicer's volumes that shapes the model.
/// Its coordinates are multiplied by `scale`.
std::vector<std::pair<SlicerVolume, Mesh>> readVolumes(const XmlDocument& document, pugi::xml_node object,
                                                       const PropertyGroups& properties, const SlicerObject& settings,
                                                       double scale, const Progress& progress) {
    const pugi::xml_node mesh = childOf(object, "mesh");
    std::vector<glm::dvec3> vertices;
    document.forEachItem(childOf(mesh, "vertices"), "vertex", progress, [&](pugi::xml_node vertex) {
        const auto [x, y, z] = attributesOf<3>(vertex, {"x", "y", "z"});
        vertices.push_back(scale * glm::dvec3{numberIn(x), numberIn(y), numberIn(z)});
    });

    const Look usual = defaultLook(object, properties);
    const std::string_view usualGroup = attributeOf(object, "pid");
    std::map<std::optional<std::uint32_t>, SurfaceBuilder> surfaces;
    std::uint32_t number = 0;
    document.forEachItem(childOf(mesh, "triangles"), "triangle", progress, [&](pugi::xml_node triangle) {
        const auto [v1, v2, v3, ownGroup, p1, p2, p3] =
            attributesOf<7>(triangle, {"v1", "v2", "v3", "pid", "p1", "p2", "p3"});
        std::array<Look, 3> looks{usual, usual, usual};
        if (const std::string_view group = ownGroup.empty() ? usualGroup : ownGroup; !group.empty() && !p1.empty()) {
            const auto look = [&](std::string_view index) { return properties.look(indexIn(group), indexIn(index)); };
            looks = {look(p1), look(p2.empty() ? p1 : p2), look(p3.empty() ? p1 : p3)};
        }
        surfaces[stretchOf(settings, number++)].add({indexIn(v1), indexIn(v2), indexIn(v3)}, looks);
    });

    std::vector<std::pair<SlicerVolume, Mesh>> volumes;
    for (auto& [first, surface] : surfaces) {
        if (const SlicerVolume volume = first ? settings.stretches.at(*first).volume : SlicerVolume();
            volume.isModel || volume.isNegative) {
            volumes.emplace_back(volume, surface.take(vertices));
        }
    }
    return volumes;
}

/// Some programs write several such elements. They are gathered in the first.
pugi::xml_node resourcesOf(pugi::xml_node model) {
    pugi::xml_node first = childOf(model, "resources");
    for (const pugi::xml_node other : childrenOf(model, "resources")) {
        while (other != first && other.first_child()) {
            first.append_move(other.first_child());
        }
    }
    return first;
}

/// One of the archive's model files.
struct ModelPart {
    ModelPart(ZipArchive& archive, const QString& name, QStringList& unreadable, const Progress& progress)
        : document(archive.read(name, progress), {"vertices", "triangles"}),
          properties(resourcesOf(document.root()), archive, unreadable, progress) {
        for (const pugi::xml_node object : childrenOf(resourcesOf(document.root()), "object")) {
            if (!objects.emplace(indexIn(attributeOf(object, "id")), object).second) {
                throw problems::damaged();
            }
        }
    }

    XmlDocument document;
    PropertyGroups properties;
    std::map<std::uint32_t, pugi::xml_node> objects;
    /// The objects that are in the graph already, with their numbers there.
    std::map<std::uint32_t, std::size_t> added;
};

QString rootPartName(ZipArchive& archive, const Progress& progress) {
    if (archive.contains("_rels/.rels")) {
        const XmlDocument relationships(archive.read("_rels/.rels", progress.silent()));
        for (const pugi::xml_node relationship : relationships.root()) {
            if (attributeOf(relationship, "Type").ends_with("/3dmodel")) {
                return cleanText(attributeOf(relationship, "Target"));
            }
        }
    }
    return "/3D/3dmodel.model";
}

/// Twelve numbers: the images of the three axes, then the translation.
glm::dmat4 transformOf(pugi::xml_node node) {
    glm::dmat4 transform(1);
    if (Words words(attributeOf(node, "transform")); !words.atEnd()) {
        for (int i = 0; i < 12; ++i) {
            transform[i / 3][i % 3] = words.number();
        }
        if (!words.atEnd()) {
            throw problems::invalid("transform");
        }
    }
    return transform;
}

class ThreeMfReader {
public:
    ThreeMfReader(const InputFile& file, const Progress& progress) : archive_(file.path()), progress_(progress) {}

    Model read() {
        takeSlicerSettings();
        root_ = &partNamed(rootPartName(archive_, progress_));
        const pugi::xml_node model = root_->document.root();
        if (!isNamed(model, "model")) {
            throw problems::missing("<model>");
        }
        unit_ = lengthOfUnit(attributeOf(model, "unit"));
        for (const pugi::xml_node item : childrenOf(childOf(model, "build"), "item")) {
            addUse(0, *root_, item, {}, 0);
        }
        if (std::ranges::all_of(graph_.meshes, &Mesh::isCloud) && holdsGcode()) {
            throw FileError(Diagnostic(
                "only_gcode", "This sliced file holds only G-code, and no model. Open the slicer's project instead."));
        }
        Model result = expand(std::move(graph_));
        declareUnit(result, unit_);
        warnOf(result.warnings, problems::missingFiles(), unreadable_);
        warnOf(result.warnings, problems::featuresIgnored(), ignored_);
        return result;
    }

private:
    /// Damage is only a warning: the geometry does not depend on the settings.
    void takeSlicerSettings() {
        try {
            settings_ = readSlicerSettings(archive_, progress_);
        } catch (const FileError&) {
            graph_.warnings.push_back(Diagnostic("damaged_slicer_settings",
                                                 "The slicer's settings are damaged, so names may be missing, and "
                                                 "modifiers and supports may be shown and measured as parts."));
        }
    }

    bool holdsGcode() {
        return std::ranges::any_of(archive_.names(),
                                   [](const QString& name) { return name.endsWith(".gcode", Qt::CaseInsensitive); });
    }

    ModelPart& partNamed(const QString& name) {
        const QString key = ZipArchive::canonical(name);
        if (!parts_.contains(key)) {
            // Each part gets half of the progress that is left, since their number is not known.
            const double done = std::exchange(done_, (1 + done_) / 2);
            const ModelPart& part =
                parts_.try_emplace(key, archive_, name, unreadable_, progress_.step(done, done_)).first->second;
            noteRequiredExtensions(part.document.root());
        }
        return parts_.at(key);
    }

    void noteRequiredExtensions(pugi::xml_node model) {
        for (Words prefixes(attributeOf(model, "requiredextensions")); !prefixes.atEnd();) {
            const QString uri = model.attribute(("xmlns:" + std::string(prefixes.word())).c_str()).value();
            if (!uri.isEmpty() && !uri.contains("/material/") && !uri.contains("/production/")) {
                ignored_ << uri.section('/', 4, 4).left(40);
            }
        }
    }

    /// Adds a build item or component to `parent`. Returns the object that it places, unless that is left out.
    std::optional<std::size_t> addUse(std::size_t parent, ModelPart& from, pugi::xml_node use,
                                      const SlicerVolume& volume, std::size_t depth) {
        const std::string_view path = attributeOf(use, "path");
        ModelPart& part = path.empty() ? from : partNamed(cleanText(path));
        const std::uint32_t id = indexIn(attributeOf(use, "objectid"));
        if (!part.objects.contains(id)) {
            throw problems::missing(QString("object %1").arg(id));
        }
        if (!volume.isNegative && (!volume.isModel || isPrintingAid(part.objects[id]))) {
            ++graph_.printingAids;
            return std::nullopt;
        }
        if (!part.added.contains(id)) {
            addObject(part, id, depth + 1);
        }
        graph_.objects[parent].uses.push_back({part.added[id], transformOf(use), volume.name, volume.isNegative});
        return part.added[id];
    }

    void addObject(ModelPart& part, std::uint32_t id, std::size_t depth) {
        limits::checkNesting(depth);
        const pugi::xml_node node = part.objects[id];
        SlicerObject settings = &part == root_ ? settings_[id] : SlicerObject();
        const std::size_t object = part.added[id] = graph_.objects.size();
        graph_.objects.push_back(
            {.name = settings.name.isEmpty() ? cleanText(attributeOf(node, "name")) : settings.name});
        addMeshes(object, part, node, settings);

        const bool hasVolumes = !settings.components.empty();
        const Look inherited = defaultLook(node, part.properties);
        for (const pugi::xml_node component : childrenOf(childOf(node, "components"), "component")) {
            SlicerVolume volume;
            const std::uint32_t used = indexIn(attributeOf(component, "objectid"));
            // One object may serve as several volumes, listed in the components' order.
            if (const auto [first, end] = settings.components.equal_range(used); first != end) {
                volume = settings.components.extract(first).mapped();
            }
            const auto child = addUse(object, part, component, volume, depth);
            // SolidWorks puts the colour on the object above the mesh.
            if (const int mesh = child ? graph_.objects[*child].mesh : -1;
                mesh >= 0 && inherited.colour && graph_.meshes[mesh].materials.empty()) {
                graph_.meshes[mesh].materials = {{.colour = inherited.colour}};
            }
        }
        if (hasVolumes) {
            graph_.uniteVolumes(object, progress_);
        }
        graph_.subtractNegatives(object, progress_);
    }

    void addMeshes(std::size_t object, const ModelPart& part, pugi::xml_node node, const SlicerObject& settings) {
        const std::string_view unit = attributeOf(part.document.root(), "unit");
        auto volumes = readVolumes(part.document, node, part.properties, settings,
                                   unit.empty() ? 1 : lengthOfUnit(unit) / unit_, progress_);
        const auto models = std::ranges::count_if(volumes, [](const auto& each) { return each.first.isModel; });
        for (auto& [volume, mesh] : volumes) {
            graph_.addMesh(object, std::move(mesh), volume.name, volumes.size() > 1 || volume.isNegative);
            if (volume.isNegative) {
                graph_.objects[object].uses.back().isNegative = true;
            }
        }
        graph_.uniteVolumes(object, progress_);
        graph_.subtractNegatives(object, progress_);
        if (auto& uses = graph_.objects[object].uses; models == 1 && uses.size() == 1) {
            // An only volume is the object itself.
            const ObjectGraph::Object only = graph_.objects[std::exchange(uses, {})[0].object];
            graph_.objects[object].mesh = only.mesh;
            graph_.objects[object].name =
                graph_.objects[object].name.isEmpty() ? only.name : graph_.objects[object].name;
        }
        graph_.printingAids += std::ranges::count_if(settings.stretches, [](const auto& entry) {
            return !entry.second.volume.isModel && !entry.second.volume.isNegative;
        });
        if (childOf(childOf(node, "mesh"), "beamlattice")) {
            ignored_ << "beamlattice";
        }
    }

    ZipArchive archive_;
    const Progress& progress_;
    std::map<std::uint32_t, SlicerObject> settings_;
    std::map<QString, ModelPart> parts_;
    ModelPart* root_ = nullptr;
    double unit_ = 1;
    double done_ = 0;
    ObjectGraph graph_;
    QStringList unreadable_;
    QStringList ignored_;
};

} // namespace

Model read3mf(const InputFile& file, const Progress& progress) {
    return ThreeMfReader(file, progress).read();
}

} // namespace partscope
