#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace partscope {

/// Numbers distinct keys 0, 1, 2… in the order that they are met. It runs once for each corner of a mesh, where a
/// node-based map is several times too slow.
template <typename Key, typename Hash>
class LocalNumbering {
public:
    /// `most` bounds the number of distinct keys.
    explicit LocalNumbering(std::size_t most)
        : slots_(std::bit_ceil(most + most / 4 + 2), unused), shift_(64 - std::countr_zero(slots_.size())) {}

    std::uint32_t numberOf(const Key& key) {
        std::size_t slot = (Hash()(key) * 0x9E3779B97F4A7C15ULL) >> shift_;
        for (; slots_[slot] != unused; slot = (slot + 1) & (slots_.size() - 1)) {
            if (keys_[slots_[slot]] == key) {
                return slots_[slot];
            }
        }
        slots_[slot] = static_cast<std::uint32_t>(keys_.size());
        keys_.push_back(key);
        return slots_[slot];
    }

    [[nodiscard]] const std::vector<Key>& keys() const { return keys_; }

private:
    static constexpr std::uint32_t unused = ~0U;
    std::vector<std::uint32_t> slots_;
    int shift_;
    std::vector<Key> keys_;
};

} // namespace partscope
