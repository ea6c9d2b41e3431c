#include "metrology/actual/trend.h"

#include <numeric>

namespace partscope {

HeightTrend::HeightTrend(PointSpan places, std::span<const double> heights, PointSpan extent)
    : centre_(meanOf(extent)) {
    const auto [variances, axes] = spreadOf(extent);
    for (int i = 0; i < 3; ++i) {
        scaled_[i] = variances[i] > 1e-6 * variances[2] ? axes[i] / std::sqrt(variances[i]) : glm::dvec3(0);
    }
    const std::size_t count = places.size() >= 30 ? 10 : (places.size() >= 6 ? 4 : 1);
    std::vector<double> products(count * count);
    std::vector<double> right(count);
    for (std::size_t point = 0; point < places.size(); ++point) {
        const Terms terms = termsAt(places[point]);
        for (std::size_t i = 0; i < count; ++i) {
            right[i] += terms[i] * heights[point];
            for (std::size_t k = 0; k < count; ++k) {
                products[i * count + k] += terms[i] * terms[k];
            }
        }
    }
    // A term that the places hardly tell from the others, as on two rings, stays near zero.
    for (std::size_t i = 1; i < count; ++i) {
        products[i * count + i] += 1e-3 * static_cast<double>(places.size());
    }
    factors_ = solvePositive(products, right);
}

HeightTrend::Terms HeightTrend::termsAt(const glm::dvec3& place) const {
    const glm::dvec3 at = (place - centre_) * scaled_;
    return {1, at.x, at.y, at.z, at.x * at.x, at.y * at.y, at.z * at.z, at.x * at.y, at.y * at.z, at.z * at.x};
}

double HeightTrend::at(const glm::dvec3& place) const {
    return std::inner_product(factors_.begin(), factors_.end(), termsAt(place).begin(), 0.0);
}

} // namespace partscope
