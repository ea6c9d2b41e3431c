#pragma once

#include "geometry/mesh.h"

#include <cmath>

namespace partscope {

/// From channels of 0 to 1 that are already sRGB.
inline Colour colourOfSrgb(const glm::vec4& srgb) {
    const auto byte = [](float channel) {
        return static_cast<std::uint8_t>(channel > 0 ? std::lround(std::min(channel, 1.0F) * 255) : 0);
    };
    return {byte(srgb.r), byte(srgb.g), byte(srgb.b), byte(srgb.a)};
}

inline Colour colourOfLinear(const glm::vec4& linear) {
    // IEC 61966-2-1.
    const auto encode = [](float channel) {
        return channel <= 0.0031308F ? 12.92F * channel : 1.055F * std::pow(channel, 1 / 2.4F) - 0.055F;
    };
    return colourOfSrgb({encode(linear.r), encode(linear.g), encode(linear.b), linear.a});
}

} // namespace partscope
