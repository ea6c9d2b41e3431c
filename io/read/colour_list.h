#pragma once

#include "geometry/mesh.h"

#include <span>

namespace partscope {

/// Collects colours from a file that does not say whether its channels run to 1, 255 or 65535. The largest decides.
class ColourList {
public:
    explicit ColourList(float leastFullScale = 1) : fullScale_(leastFullScale) {}

    void add(std::span<const glm::vec4> channels);
    /// Adds white until there are `count`.
    void padTo(std::size_t count) { colours_.resize(count); }
    [[nodiscard]] bool empty() const { return colours_.empty(); }
    [[nodiscard]] std::vector<Colour> take() { return std::move(colours_); }

private:
    void widenTo(float fullScale);

    float fullScale_;
    std::vector<Colour> colours_;
    /// Which colours came from the file, and so change with the scale.
    std::vector<bool> given_;
};

} // namespace partscope
