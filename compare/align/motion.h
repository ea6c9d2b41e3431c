#pragma once

#include "geometry/small_algebra.h"

#include <array>
#include <span>
#include <vector>

/// The algebra of rigid moves.
namespace partscope {

/// The move by three small turns about `centre`, each as the way that it takes a point at `radius`, and three shifts.
glm::dmat4 moveOf(const SmallVector& step, const glm::dvec3& centre, double radius);

/// Asks for the small rigid move that takes points onto a surface, in the least-squares sense (Chen and Medioni).
class MotionEquations {
public:
    /// The points lie about `radius` from `centre`, which makes turns and shifts comparable.
    MotionEquations(const glm::dvec3& centre, double radius) : centre_(centre), perRadius_(1 / radius) {}

    /// `point` is `distance` from the surface, along `normal`.
    void add(const glm::dvec3& point, const glm::dvec3& normal, double distance, double weight) {
        const glm::dvec3 lever = glm::cross((point - centre_) * perRadius_, normal);
        // How the distance grows with three turns and three shifts, and then the distance.
        const SmallVector row{lever.x, lever.y, lever.z, normal.x, normal.y, normal.z, distance};
        for (std::size_t i = 0; i < 6; ++i) {
            const double factor = weight * row[i];
            for (std::size_t k = 0; k < row.size(); ++k) {
                sums_[i][k] += factor * row[k];
            }
        }

        weights_ += weight;
    }

    /// `damping` keeps it from moving in ways that the points hardly resist.
    [[nodiscard]] glm::dmat4 solved(double damping) const;
    /// The mean squared change in distance for the unit move that changes least: zero if the points can slide.
    [[nodiscard]] double weakestHold() const;

private:
    glm::dvec3 centre_;
    double perRadius_;
    SmallMatrix sums_{};

    double weights_ = 0;
};

/// The rotation that best takes vectors a to vectors b, given the sum of `glm::outerProduct(b, a)` (Horn).
glm::dmat3 bestRotation(const glm::dmat3& correlation);

/// In standard deviations: the limit at which Tukey's weights keep 95% of the efficiency of least squares.
inline constexpr double biweightLimit = 4.685;

/// Tukey's weight: from one at zero down to nothing at `limit`.
inline double biweight(double distance, double limit) {
    const double rest = 1 - distance * distance / (limit * limit);
    return rest > 0 ? rest * rest : 0;
}

/// The standard deviation of normal noise whose magnitudes have the same median as `values`. Zero if there are none.
double robustSpread(std::vector<double> values);

} // namespace partscope
