#pragma once

#include "compare/deviation/deviation.h"

namespace partscope {

struct WorstPlace {
    /// In the list of the scan, or of the samples, that it is from.
    std::size_t index = 0;
    /// The scan's point, in the world.
    glm::dvec3 point{0};
    double distance = 0;
};

/// Up to `count` peaks and pits, worst first: points with no worse one of their sign within about a twentieth of the
/// nominal's size. A bump is one place however many points it has.
std::vector<WorstPlace> worstPlacesOf(const Nominal& nominal, const Scan& scan, const Deviation& deviation,
                                      std::size_t count, const Progress& progress = {});

/// The same of some places, such as the worst of two scans.
std::vector<WorstPlace> worstPlacesAmong(std::vector<WorstPlace> candidates, const Nominal& nominal, std::size_t count,
                                         const Progress& progress = {});

} // namespace partscope
