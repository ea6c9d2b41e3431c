#pragma once

#include "features/fit/fit.h"

namespace partscope {

/// The smooth part of some heights over a face: a cubic in space, or less if there are few. A bump has no say in it.
class HeightTrend {
public:
    HeightTrend() = default;
    /// `extent` are places all over the face. If the heights are `noisy`, it is no less sure anywhere there than one of
    /// them.
    HeightTrend(PointSpan places, std::span<const double> heights, PointSpan extent, bool noisy);

    [[nodiscard]] double at(const glm::dvec3& place) const;

private:
    using Terms = std::array<double, 20>;

    void fit(PointSpan places, std::span<const double> heights, std::span<const std::size_t> used, double limit);
    [[nodiscard]] Terms termsAt(const glm::dvec3& place) const;

    glm::dvec3 centre_{0};
    /// To coordinates in which the face is about one wide each way.
    glm::dmat3 scaled_{0};
    double damping_ = 0;
    std::vector<double> factors_;
};

} // namespace partscope
