#pragma once

#include "geometry/mesh.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <glm/gtc/color_space.hpp>
#include <optional>

namespace partscope {

/// From sRGB channels of 0 to `fullScale`; others are clamped, and one that is not a number is full.
inline Colour colourOf(const glm::vec4& channels, float fullScale = 1) {
    const glm::vec4 scaled = channels * (255 / fullScale) + 0.5F;
    const auto byte = [](float value) { return static_cast<std::uint8_t>(value < 255 ? std::max(value, 0.0F) : 255); };
    return {byte(scaled.r), byte(scaled.g), byte(scaled.b), byte(scaled.a)};
}

inline Colour colourOfLinear(const glm::vec4& light) {
    return colourOf(glm::convertLinearToSRGB(light));
}

inline glm::dvec4 linearLightOf(const Colour& colour) {
    return glm::convertSRGBToLinear(glm::dvec4(colour.red, colour.green, colour.blue, colour.alpha) / 255.0);
}

/// A number that differs for each colour, and for none.
inline std::int64_t colourKey(const std::optional<Colour>& colour) {
    return colour ? std::int64_t{std::bit_cast<std::uint32_t>(*colour)} : -1;
}

} // namespace partscope
