#pragma once

#include "compare/facets.h"
#include "inspect/fit.h"

#include <random>

namespace partscope {

/// Numbers that are the same in every run and with every standard library.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}

    /// From zero to just under one.
    double fraction() { return static_cast<double>(engine_() >> 11) * 0x1p-53; }
    std::size_t below(std::size_t count) { return engine_() % count; }

private:
    std::mt19937_64 engine_;
};

struct SurfaceSample {
    glm::dvec3 point{0};
    glm::dvec3 normal{0};
};

/// Places spread evenly by area, and shuffled: any first part is an even sample too. None if there is no area.
std::vector<SurfaceSample> sampleSurface(const Facets& facets, std::size_t count, std::uint64_t seed = 1);

/// Where most of some points are.
struct Bulk {
    glm::dvec3 centre{0};
    /// The root mean square distance from the centre.
    double radius = 0;
};

/// The furthest fifth of the points have no say, as they may be a table or strays.
Bulk bulkOf(PointSpan points);

} // namespace partscope
