#include "io/read/package/3mf_mesh.h"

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

} // namespace

Look defaultLook(pugi::xml_node object, const PropertyGroups& properties) {
    const auto [group, index] = attributesOf<2>(object, {"pid", "pindex"});
    return group.empty() ? Look() : properties.look(indexIn(group), index.empty() ? 0 : indexIn(index));
}

std::vector<NamedMesh> readVolumes(const XmlDocument& document, pugi::xml_node object, const PropertyGroups& properties,
                                   const SlicerObject& settings, double scale, const Progress& progress) {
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

    std::vector<NamedMesh> volumes;
    for (auto& [first, surface] : surfaces) {
        if (const SlicerVolume volume = first ? settings.stretches.at(*first).volume : SlicerVolume(); volume.isModel) {
            volumes.push_back({volume.name, surface.take(vertices)});
        }
    }
    return volumes;
}

} // namespace partscope
