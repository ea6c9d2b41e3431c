#include "io/material_table.h"

#include "io/common/colour.h"

namespace partscope {

std::uint32_t MaterialTable::numberOf(const Material* textured, const std::optional<Colour>& colour) {
    const auto [entry, fresh] = numbers_.try_emplace({textured ? textured->texture.get() : nullptr, colourKey(colour)},
                                                     static_cast<std::uint32_t>(materials_.size()));
    if (fresh) {
        materials_.push_back(textured ? *textured : Material());
        materials_.back().colour = colour;
    }
    return entry->second;
}

} // namespace partscope
