// The Additive Manufacturing File Format, ISO/ASTM 52915.
#include "io/common/colour.h"
#include "io/common/messages.h"
#include "io/read/flat_model.h"
#include "io/read/package/object_graph.h"
#include "io/read/package/surface_builder.h"
#include "io/read/parse/words.h"
#include "io/read/readers.h"

#include <glm/gtc/matrix_transform.hpp>

#include <map>

namespace partscope {
namespace {

std::string textOfFile(const InputFile& file, const Progress& progress) {
    if (file.readUpTo(0, 2) != "PK") {
        return file.readUpTo(0, file.size());
    }
    ZipArchive archive(file.path());
    const QStringList models = archive.names().filter(".amf", Qt::CaseInsensitive);
    if (models.size() > 1) {
        throw problems::packed();
    }
    return archive.read(models.value(0, archive.names().value(0)), progress);
}

std::string_view metadata(pugi::xml_node node, std::string_view type) {
    for (const pugi::xml_node entry : node.children("metadata")) {
        if (isKeyword(attributeOf(entry, "type"), type)) {
            return trimmed(entry.child_value());
        }
    }
    return {};
}

/// A channel may be a formula in x, y and z; such a colour is left out.
std::optional<Colour> amfColourOf(pugi::xml_node node, std::optional<Colour> fallback = {}) {
    const pugi::xml_node colour = node.child("color");
    if (!colour) {
        return fallback;
    }
    const auto channel = [&](const char* name) { return parseNumber(trimmed(colour.child_value(name))); };
    if (!channel("r") || !channel("g") || !channel("b")) {
        return fallback;
    }
    // Programs disagree on whether a zero alpha is opaque, but no part is meant to be invisible.
    const double alpha = channel("a").value_or(1);
    return colourOf({*channel("r"), *channel("g"), *channel("b"), alpha > 0 ? alpha : 1});
}

glm::dmat4 placementOf(pugi::xml_node instance) {
    const auto value = [&](const std::string& name, double fallback) {
        const pugi::xml_node child = instance.child(name.c_str());
        return child ? numberIn(child.child_value()) : fallback;
    };
    const auto vector = [&](const std::string& name, double fallback) {
        return glm::dvec3(value(name + 'x', fallback), value(name + 'y', fallback), value(name + 'z', fallback));
    };
    // Slic3r and its descendants add a scale, and write radians.
    const bool radians = instance.child("scale") || instance.child("scalex");
    const glm::dvec3 angles = radians ? vector("r", 0) : glm::radians(vector("r", 0));
    glm::dmat4 placement = glm::translate(glm::dmat4(1), vector("delta", 0));
    for (const Axis axis : {Axis::Z, Axis::Y, Axis::X}) {
        placement = glm::rotate(placement, angles[static_cast<int>(axis)], direction(axis));
    }
    return glm::scale(placement, vector("scale", value("scale", 1)) * vector("mirror", 1));
}

class AmfReader {
public:
    AmfReader(const InputFile& file, const Progress& progress)
        : document_(textOfFile(file, progress.step(0, 0.5)), {"vertices"}), progress_(progress) {}

    Model read() {
        const pugi::xml_node root = document_.root();
        if (!isNamed(root, "amf")) {
            throw problems::missing("<amf>");
        }
        for (const pugi::xml_node material : root.children("material")) {
            materials_[attributeOf(material, "id")] = amfColourOf(material);
        }
        for (const pugi::xml_node object : root.children("object")) {
            addVolumes(declare(object), object);
        }
        addConstellations(root);
        Model model = expand(std::move(graph_));
        declareUnit(model, lengthOfUnit(attributeOf(root, "unit")));
        if (root.child("texture")) {
            model.warnings.push_back(problems::featuresIgnored().with(Diagnostic("textures", "textures")));
        }
        if (curved_) {
            model.warnings.push_back(
                problems::featuresIgnored().with(Diagnostic("curved_triangles", "the curvature of triangles")));
        }
        return model;
    }

private:
    std::size_t declare(pugi::xml_node node) {
        // An object keeps its id where a slicer gives a constellation the same one.
        numbers_.try_emplace(attributeOf(node, "id"), graph_.objects.size());
        graph_.objects.push_back({.name = cleanText(metadata(node, "name"))});
        return graph_.objects.size() - 1;
    }

    void addVolumes(std::size_t number, pugi::xml_node object) {
        const pugi::xml_node mesh = object.child("mesh");
        std::vector<glm::dvec3> vertices;
        std::vector<std::optional<Colour>> colours;
        document_.forEachItem(mesh.child("vertices"), "vertex", progress_, [&](pugi::xml_node vertex) {
            const pugi::xml_node at = vertex.child("coordinates");
            vertices.emplace_back(numberIn(at.child_value("x")), numberIn(at.child_value("y")),
                                  numberIn(at.child_value("z")));
            colours.push_back(amfColourOf(vertex));
            curved_ |= !vertex.child("normal").empty();
        });
        // Editions of the standard differ on where edges stand.
        curved_ |= !mesh.child("edge").empty() || !mesh.child("edges").empty();
        document_.forEachItem(mesh.child("vertices"), "edge", progress_.silent(),
                              [&](pugi::xml_node) { curved_ = true; });
        const std::vector<pugi::xml_node> volumes = childrenOf(mesh, "volume");
        const std::optional<Colour> objectColour = amfColourOf(object);
        for (const pugi::xml_node volume : volumes) {
            const std::string_view type = metadata(volume, "slic3r.volume_type");
            if (attributeOf(volume, "type") == "support" || metadata(volume, "slic3r.modifier") == "1" ||
                (!type.empty() && type != "ModelPart")) {
                ++graph_.printingAids;
                continue;
            }
            const auto usual =
                amfColourOf(volume, objectColour ? objectColour : materials_[attributeOf(volume, "materialid")]);
            graph_.addMesh(number, surfaceOf(volume, colours, usual).take(vertices),
                           cleanText(metadata(volume, "name")), volumes.size() > 1);
        }
    }

    /// A triangle's colour comes before its vertices', and theirs before the volume's.
    [[nodiscard]] SurfaceBuilder surfaceOf(pugi::xml_node volume, std::span<const std::optional<Colour>> colours,
                                           std::optional<Colour> usual) const {
        SurfaceBuilder surface;
        document_.forEachItem(volume, "triangle", progress_, [&](pugi::xml_node node) {
            const Triangle triangle{indexIn(node.child_value("v1")), indexIn(node.child_value("v2")),
                                    indexIn(node.child_value("v3"))};
            std::array<Look, 3> looks;
            std::ranges::transform(triangle, looks.begin(), [&](std::uint32_t vertex) {
                return Look{amfColourOf(node, vertex < colours.size() && colours[vertex] ? colours[vertex] : usual)};
            });
            surface.add(triangle, looks);
        });
        return surface;
    }

    /// The model is whatever no constellation places.
    void addConstellations(pugi::xml_node root) {
        std::size_t number = graph_.objects.size();
        for (const pugi::xml_node constellation : root.children("constellation")) {
            declare(constellation);
        }
        for (const pugi::xml_node constellation : root.children("constellation")) {
            for (const pugi::xml_node instance : constellation.children("instance")) {
                const auto used = numbers_.find(attributeOf(instance, "objectid"));
                if (used == numbers_.end()) {
                    throw problems::missing("object " + excerptOf(attributeOf(instance, "objectid")));
                }
                graph_.objects[number].uses.push_back({used->second, placementOf(instance)});
            }
            ++number;
        }
        std::vector<bool> placed(graph_.objects.size());
        for (const ObjectGraph::Object& object : graph_.objects) {
            for (const ObjectGraph::Use& use : object.uses) {
                placed[use.object] = true;
            }
        }
        for (std::size_t object = 1; object < placed.size(); ++object) {
            if (!placed[object]) {
                graph_.objects[0].uses.push_back({.object = object});
            }
        }
    }

    XmlDocument document_;
    const Progress& progress_;
    std::map<std::string_view, std::optional<Colour>> materials_;
    std::map<std::string_view, std::size_t> numbers_;
    ObjectGraph graph_;
    bool curved_ = false;
};

} // namespace

Model readAmf(const InputFile& file, const Progress& progress) {
    return AmfReader(file, progress).read();
}

} // namespace partscope
