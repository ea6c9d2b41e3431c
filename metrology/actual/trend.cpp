#include "metrology/actual/trend.h"

#include "compare/align/motion.h"
#include "geometry/sampling.h"

#include <numeric>
#include <tuple>

namespace partscope {

namespace {

/// Enough for the cubic terms, and to tell a bump from the rest.
constexpr std::size_t manyPlaces = 200;

} // namespace

HeightTrend::HeightTrend(PointSpan places, std::span<const double> heights, PointSpan extent, bool noisy)
    : centre_(meanOf(extent)), damping_(noisy ? 2 : 0) {
    const auto [variances, axes] = spreadOf(extent);
    for (int i = 0; i < 3; ++i) {
        scaled_[i] = variances[i] > 1e-6 * variances[2] ? axes[i] / std::sqrt(variances[i]) : glm::dvec3(0);
    }
    std::vector<std::size_t> used(places.size());
    std::iota(used.begin(), used.end(), 0U);
    used = evenSampleOf(used, 2000);
    fit(places, heights, used, INFINITY);
    for (int round = 0; round < 4 && places.size() >= manyPlaces; ++round) {
        std::vector<double> residuals(used.size());
        std::ranges::transform(used, residuals.begin(), [&](std::size_t i) { return heights[i] - at(places[i]); });
        fit(places, heights, used, biweightLimit * robustSpread(std::move(residuals)) + 1e-12);
    }
}

/// Heights further than `limit` from the present trend are left out.
void HeightTrend::fit(PointSpan places, std::span<const double> heights, std::span<const std::size_t> used,
                      double limit) {
    const std::size_t count = used.size() >= manyPlaces ? 20 : (used.size() >= 30 ? 10 : (used.size() >= 6 ? 4 : 1));
    std::vector<double> products(count * count);
    std::vector<double> right(count);
    for (const std::size_t point : used) {
        const Terms terms = termsAt(places[point]);
        const double weight = biweight(heights[point] - at(places[point]), limit);
        for (std::size_t i = 0; i < count; ++i) {
            right[i] += weight * terms[i] * heights[point];
            for (std::size_t k = 0; k < count; ++k) {
                products[i * count + k] += weight * terms[i] * terms[k];
            }
        }
    }
    // A term that the places hardly tell from the others, as on two rings, stays near zero.
    for (std::size_t i = 1; i < count; ++i) {
        products[i * count + i] += (used.size() >= manyPlaces ? 1e-4 : 1e-3) * products[0] + damping_;
    }
    factors_ = solvePositive(products, right);
}

HeightTrend::Terms HeightTrend::termsAt(const glm::dvec3& place) const {
    const glm::dvec3 scaled = (place - centre_) * scaled_;
    const auto [x, y, z] = std::tuple(scaled.x, scaled.y, scaled.z);
    return {1,         x,         y,         z,         x * x,     y * y,     z * z,
            x * y,     y * z,     z * x,     x * x * x, y * y * y, z * z * z, x * x * y,
            x * x * z, y * y * x, y * y * z, z * z * x, z * z * y, x * y * z};
}

double HeightTrend::at(const glm::dvec3& place) const {
    return std::inner_product(factors_.begin(), factors_.end(), termsAt(place).begin(), 0.0);
}

} // namespace partscope
