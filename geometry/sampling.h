#pragma once

#include "geometry/corners.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glm/glm.hpp>
#include <numbers>
#include <random>
#include <vector>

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

/// At most `count` of the things, spread over all of them without falling in step with their order.
template <typename Things, typename Thing = typename Things::value_type>
std::vector<Thing> evenSampleOf(const Things& things, std::size_t count) {
    if (things.size() <= count) {
        return {things.begin(), things.end()};
    }
    std::vector<Thing> sample;
    const double stride = static_cast<double>(things.size()) / static_cast<double>(count);
    for (double i = 0; sample.size() < count; ++i) {
        const double golden = 0.6180339887498949 * i;
        sample.push_back(things[static_cast<std::size_t>((i + golden - std::floor(golden)) * stride)]);
    }
    return sample;
}

/// The upper of the two middle ones. Zero if there are none.
inline double medianOf(std::vector<double> values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return values.empty() ? 0 : *middle;
}

/// Evenly over the sphere.
inline std::vector<glm::dvec3> spreadDirections(int count) {
    std::vector<glm::dvec3> directions;
    for (int i = 0; i < count; ++i) {
        const double z = (2.0 * i + 1) / count - 1;
        const double angle = 2 * std::numbers::pi * std::numbers::phi * i;
        directions.emplace_back(std::sqrt(1 - z * z) * glm::dvec2(std::cos(angle), std::sin(angle)), z);
    }
    return directions;
}

} // namespace partscope
