#pragma once

#include "compare/deviation/deviation.h"

namespace partscope {

/// Of the counted points.
struct DeviationStatistics {
    std::size_t count = 0;
    double mean = 0;
    /// About the mean, divided by the count.
    double sd = 0;
    double rms = 0;
    double min = 0;
    double max = 0;
    /// How many are under minus the tolerance, and over it.
    std::size_t below = 0;
    std::size_t above = 0;
    /// The share of the nominal that a closed actual lacks by more than the tolerance.
    double missing = 0;

    /// The fraction inside the tolerance.
    [[nodiscard]] double within() const {
        return (1 - missing) * static_cast<double>(count - below - above) / static_cast<double>(count);
    }
};

/// None if no point counts. One quick pass, so it can be redone for each tolerance.
std::optional<DeviationStatistics> statisticsOf(const Deviation& deviation, double tolerance = INFINITY);

struct DeviationHistogram {
    double low = 0;
    double high = 0;
    /// In equal steps from `low` to `high`, both included.
    std::vector<std::size_t> bins;
    /// The counted points beyond either end.
    std::size_t below = 0;
    std::size_t above = 0;
};

/// `bins` must not be zero.
DeviationHistogram histogramOf(const Deviation& deviation, double low, double high, std::size_t bins);

} // namespace partscope
