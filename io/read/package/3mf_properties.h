#pragma once

#include "io/common/zip_archive.h"
#include "io/read/package/surface_builder.h"
#include "io/read/package/xml_document.h"

#include <map>

namespace partscope {

/// The materials, colours and texture coordinates of one 3MF model part.
class PropertyGroups {
public:
    /// Adds the textures that cannot be read to `unreadable`.
    PropertyGroups(pugi::xml_node resources, ZipArchive& archive, QStringList& unreadable, const Progress& progress);

    /// A plain look if there is no such property.
    [[nodiscard]] Look look(std::uint32_t group, std::uint32_t index) const;

private:
    [[nodiscard]] std::vector<Look> textureGroup(pugi::xml_node group) const;
    [[nodiscard]] std::vector<Look> composites(pugi::xml_node group) const;
    [[nodiscard]] std::vector<Look> layered(pugi::xml_node group) const;

    std::map<std::uint32_t, Material> textures_;
    std::map<std::uint32_t, std::vector<Look>> groups_;
};

} // namespace partscope
