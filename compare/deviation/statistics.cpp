#include "compare/deviation/statistics.h"

#include <algorithm>

namespace partscope {

std::optional<DeviationStatistics> statisticsOf(const Deviation& deviation, double tolerance) {
    DeviationStatistics figures{.min = INFINITY, .max = -INFINITY};
    // Rounded like the distances, so that a point right at the tolerance is within it.
    const auto limit = static_cast<float>(tolerance);
    // Sums are taken about the first distance: a small spread about a large mean keeps its digits.
    double first = 0;
    double sum = 0;
    double squares = 0;
    for (std::size_t i = 0; i < deviation.distances.size(); ++i) {
        if (deviation.counted[i]) {
            const double distance = deviation.distances[i];
            first = figures.count++ == 0 ? distance : first;
            sum += distance - first;
            squares += (distance - first) * (distance - first);
            figures.min = std::min(figures.min, distance);
            figures.max = std::max(figures.max, distance);
            figures.below += distance < -limit;
            figures.above += distance > limit;
        }
    }
    if (figures.count == 0) {
        return std::nullopt;
    }
    const auto count = static_cast<double>(figures.count);
    figures.mean = first + sum / count;
    figures.sd = std::sqrt(std::max(0.0, (squares - sum * sum / count) / count));
    figures.rms = std::hypot(figures.mean, figures.sd);
    return figures;
}

DeviationHistogram histogramOf(const Deviation& deviation, double low, double high, std::size_t bins) {
    DeviationHistogram histogram{low, high, std::vector<std::size_t>(bins)};
    const double binsPerLength = high > low ? static_cast<double>(bins) / (high - low) : 0;
    for (std::size_t i = 0; i < deviation.distances.size(); ++i) {
        const double distance = deviation.distances[i];
        if (!deviation.counted[i]) {
            continue;
        }
        if (distance < low || distance > high) {
            ++(distance < low ? histogram.below : histogram.above);
        } else {
            // In this order, the NaN that an endless or vanishing range gives goes to the last bin.
            const double bin = std::min(static_cast<double>(bins - 1), (distance - low) * binsPerLength);
            ++histogram.bins[static_cast<std::size_t>(bin)];
        }
    }
    return histogram;
}

} // namespace partscope
