#pragma once

#include "geometry/mesh.h"

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

namespace partscope {

/// One material for each pair of texture and colour that is asked for, numbered in that order.
class MaterialTable {
public:
    /// The texture is that of `textured`, which may be null.
    std::uint32_t numberOf(const Material* textured, const std::optional<Colour>& colour);

    [[nodiscard]] const std::vector<Material>& materials() const { return materials_; }

private:
    using Key = std::pair<const Texture*, std::int64_t>;

    struct KeyHash {
        std::size_t operator()(const Key& key) const noexcept {
            return std::hash<const Texture*>()(key.first) ^ key.second;
        }
    };

    std::vector<Material> materials_;
    std::unordered_map<Key, std::uint32_t, KeyHash> numbers_;
};

} // namespace partscope
