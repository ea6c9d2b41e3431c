#pragma once

#include "compare/nominal.h"

namespace partscope {

struct WorstPlace {
    /// On the actual, in the world.
    glm::dvec3 point{0};
    double distance = 0;
};

/// Up to `count` peaks and pits, worst first: points with no worse one of their sign within about a twentieth of the
/// nominal's size. A bump is one place however many points it has.
std::vector<WorstPlace> worstPlacesOf(const Nominal& nominal, std::span<const WorstPlace> places, std::size_t count);

} // namespace partscope
