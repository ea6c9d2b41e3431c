#include "io/read/package/3mf_properties.h"

#include "io/common/colour.h"
#include "io/common/messages.h"
#include "io/read/parse/words.h"
#include "io/read/texture_file.h"

#include <charconv>

namespace partscope {
namespace {

/// #RRGGBB or #RRGGBBAA.
std::optional<Colour> hexColour(std::string_view text) {
    text = trimmed(text);
    if (text.size() != 7 && text.size() != 9) {
        return std::nullopt;
    }
    const auto channel = [&](std::size_t at) {
        std::uint8_t value = 255;
        if (at < text.size()) {
            std::from_chars(text.data() + at, text.data() + at + 2, value, 16);
        }
        return value;
    };
    // Some CAD programs write a zero alpha for opaque.
    return Colour{channel(1), channel(3), channel(5), channel(7) == 0 ? Colour().alpha : channel(7)};
}

std::vector<Look> colourGroup(pugi::xml_node group, std::string_view item, std::string_view attribute) {
    std::vector<Look> looks;
    for (const pugi::xml_node node : childrenOf(group, item)) {
        looks.push_back({.colour = hexColour(attributeOf(node, attribute))});
    }
    return looks;
}

} // namespace

PropertyGroups::PropertyGroups(pugi::xml_node resources, ZipArchive& archive, QStringList& unreadable,
                               const Progress& progress) {
    const auto idOf = [](pugi::xml_node node) { return indexIn(attributeOf(node, "id")); };
    std::map<QString, Material> decoded;
    for (const pugi::xml_node node : childrenOf(resources, "texture2d")) {
        const QString path = cleanText(attributeOf(node, "path"));
        const auto [entry, fresh] = decoded.try_emplace(ZipArchive::canonical(path));
        Material& material = entry->second;
        if (fresh && archive.contains(path)) {
            material = decodeTexture(QByteArray::fromStdString(archive.read(path, progress.silent())));
        }
        if (material.texture) {
            textures_[idOf(node)] = material;
        } else {
            unreadable << path;
        }
    }
    for (const pugi::xml_node node : resources) {
        if (isNamed(node, "basematerials")) {
            groups_[idOf(node)] = colourGroup(node, "base", "displaycolor");
        } else if (isNamed(node, "colorgroup")) {
            groups_[idOf(node)] = colourGroup(node, "color", "color");
        } else if (isNamed(node, "texture2dgroup")) {
            groups_[idOf(node)] = textureGroup(node);
        } else if (isNamed(node, "compositematerials")) {
            groups_[idOf(node)] = composites(node);
        } else if (isNamed(node, "multiproperties")) {
            groups_[idOf(node)] = layered(node);
        }
    }
}

Look PropertyGroups::look(std::uint32_t group, std::uint32_t index) const {
    const auto found = groups_.find(group);
    return found != groups_.end() && index < found->second.size() ? found->second[index] : Look();
}

std::vector<Look> PropertyGroups::textureGroup(pugi::xml_node group) const {
    std::vector<Look> looks;
    if (const auto texture = textures_.find(indexIn(attributeOf(group, "texid"))); texture != textures_.end()) {
        for (const pugi::xml_node node : childrenOf(group, "tex2coord")) {
            looks.push_back({.textured = &texture->second,
                             .uv = {numberIn(attributeOf(node, "u")), 1 - numberIn(attributeOf(node, "v"))}});
        }
    }
    return looks;
}

std::vector<Look> PropertyGroups::composites(pugi::xml_node group) const {
    const std::uint32_t materials = indexIn(attributeOf(group, "matid"));
    const Words allIndices(attributeOf(group, "matindices"));
    std::vector<Look> looks;
    for (const pugi::xml_node node : childrenOf(group, "composite")) {
        glm::vec4 sum(0);
        float total = 0;
        for (Words indices = allIndices, shares(attributeOf(node, "values")); !indices.atEnd() && !shares.atEnd();) {
            const Colour colour = look(materials, indexIn(indices.word())).colour.value_or(Colour());
            const auto share = static_cast<float>(shares.number());
            sum += share * glm::vec4(colour.red, colour.green, colour.blue, colour.alpha);
            total += share;
        }
        looks.push_back({.colour = colourOf(sum, 255 * total)});
    }
    return looks;
}

/// Layers are not blended: the top one shows.
std::vector<Look> PropertyGroups::layered(pugi::xml_node group) const {
    const Words allGroups(attributeOf(group, "pids"));
    std::vector<Look> looks;
    for (const pugi::xml_node node : childrenOf(group, "multi")) {
        Look& top = looks.emplace_back();
        for (Words groups = allGroups, indices(attributeOf(node, "pindices")); !groups.atEnd() && !indices.atEnd();) {
            const Look layer = look(indexIn(groups.word()), indexIn(indices.word()));
            top = layer.colour || layer.textured ? layer : top;
        }
    }
    return looks;
}

} // namespace partscope
