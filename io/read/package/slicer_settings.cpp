#include "io/read/package/slicer_settings.h"

#include "io/common/messages.h"
#include "io/read/parse/words.h"

namespace partscope {
namespace {

std::string_view setting(pugi::xml_node node, const char* key) {
    return node.find_child_by_attribute("metadata", "key", key).attribute("value").value();
}

SlicerVolume volumeOf(pugi::xml_node node) {
    const std::string_view type = setting(node, "volume_type");
    const std::string_view subtype = attributeOf(node, "subtype");
    return {.name = cleanText(setting(node, "name")),
            .isModel = (type.empty() || type == "ModelPart") && (subtype.empty() || subtype == "normal_part") &&
                       setting(node, "modifier") != "1",
            .isNegative = type == "NegativeVolume" || subtype == "negative_part"};
}

} // namespace

std::map<std::uint32_t, SlicerObject> readSlicerSettings(ZipArchive& archive, const Progress& progress) {
    std::map<std::uint32_t, SlicerObject> objects;
    for (const char* name : {"Metadata/Slic3r_PE_model.config", "Metadata/model_settings.config"}) {
        if (!archive.contains(name)) {
            continue;
        }
        const XmlDocument document(archive.read(name, progress.silent()));
        for (const pugi::xml_node node : document.root().children("object")) {
            SlicerObject& object = objects[indexIn(attributeOf(node, "id"))];
            object.name = cleanText(setting(node, "name"));
            for (const pugi::xml_node volume : node) {
                if (!attributeOf(volume, "firstid").empty()) {
                    object.stretches[indexIn(attributeOf(volume, "firstid"))] = {
                        volumeOf(volume), indexIn(attributeOf(volume, "lastid"))};
                } else if (isNamed(volume, "part")) {
                    object.components.emplace(indexIn(attributeOf(volume, "id")), volumeOf(volume));
                }
            }
        }
    }
    return objects;
}

bool isPrintingAid(pugi::xml_node object) {
    const std::string_view type = attributeOf(object, "type");
    if (type == "support" || type == "solidsupport" || type == "other") {
        return true;
    }
    // Older versions of Cura wrote <settings><setting key="...">.
    for (const char* group : {"metadatagroup", "settings"}) {
        for (const pugi::xml_node entry : childOf(object, group)) {
            std::string_view key = attributeOf(entry, isNamed(entry, "setting") ? "key" : "name");
            key.remove_prefix(key.starts_with("cura:") ? 5 : 0);
            if ((key == "anti_overhang_mesh" || key == "support_mesh" || key == "cutting_mesh" ||
                 key == "infill_mesh") &&
                isKeyword(trimmed(entry.child_value()), "true")) {
                return true;
            }
        }
    }
    return false;
}

} // namespace partscope
