#pragma once

#include "geometry/corners.h"

#include <cmath>
#include <cstdint>
#include <random>

namespace partscope {

/// Numbers that are the same in every run and with every standard library.
class Rng {
public:
    explicit Rng(std::uint64_t seed) : engine_(seed) {}

    /// From zero to just under one.
    double fraction() { return static_cast<double>(engine_() >> 11) * 0x1p-53; }
    std::size_t below(std::size_t count) { return engine_() % count; }

    /// Any place on the triangle is as likely as any other.
    glm::dvec3 placeOn(const Corners& corners) {
        const double outward = std::sqrt(fraction());
        return glm::mix(corners[0], glm::mix(corners[1], corners[2], fraction()), outward);
    }

private:
    std::mt19937_64 engine_;
};

} // namespace partscope
