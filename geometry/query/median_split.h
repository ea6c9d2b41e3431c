#pragma once

#include "geometry/progress.h"

#include <glm/glm.hpp>

#include <cstdint>
#include <span>

namespace partscope {

struct Located {
    glm::vec3 position;
    std::uint32_t number;
};

/// `count` things in `runs` consecutive runs of nearly equal length.
struct Runs {
    std::size_t count = 0;
    std::size_t runs = 1;

    [[nodiscard]] std::size_t start(std::size_t run) const { return count * run / runs; }

    template <typename Container>
    [[nodiscard]] auto of(const Container& things, std::size_t run) const {
        return std::span(things).subspan(start(run), start(run + 1) - start(run));
    }
};

/// Reorders `items` into runs of at most `longest` that are each compact in space, by halving at the median again and
/// again. The number of runs is a power of two, and each aligned pair, four, eight… of them is compact too.
Runs splitAtMedians(std::span<Located> items, std::size_t longest, const Progress& progress = {});

} // namespace partscope
