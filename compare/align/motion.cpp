#include "compare/align/motion.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <numeric>

namespace partscope {
namespace {

double dotOfSix(const SmallVector& a, const SmallVector& b) {
    return std::inner_product(a.begin(), a.begin() + 6, b.begin(), 0.0);
}

/// The first six rows and columns of `a` times the transpose of `b`.
SmallMatrix productOfSix(const SmallMatrix& a, const SmallMatrix& b) {
    SmallMatrix product{};
    for (std::size_t i = 0; i < 6; ++i) {
        for (std::size_t k = 0; k < 6; ++k) {
            product[i][k] = dotOfSix(a[i], b[k]);
        }
    }
    return product;
}

} // namespace

void MotionEquations::allowOffset() {
    for (std::size_t i = 0; i < 6 && weights_ > 0; ++i) {
        for (std::size_t k = 0; k < 7; ++k) {
            sums_[i][k] -= sums_[i][7] * (k < 6 ? sums_[k][7] : distances_) / weights_;
        }
    }
}

glm::dmat4 MotionEquations::moveOf(const SmallVector& step) const {
    const glm::dvec3 turn(step[0], step[1], step[2]);
    const glm::dvec3 shift(step[3], step[4], step[5]);
    const glm::dmat3 rotation = glm::mat3_cast(glm::normalize(glm::dquat(1, turn * perRadius_ / 2.0)));
    glm::dmat4 move(rotation);
    move[3] = glm::dvec4(centre_ - rotation * centre_ + shift, 1);
    return move;
}

glm::dmat4 MotionEquations::solved(double damping) const {
    SmallMatrix rows = sums_;
    SmallVector right{};
    for (std::size_t i = 0; i < 6; ++i) {
        rows[i][i] += damping * weights_;
        right[i] = -sums_[i][6];
    }
    return moveOf(solve(rows, right, 6).value_or(SmallVector()));
}

double MotionEquations::weakestHold() const {
    return weights_ > 0 ? modesOf(sums_).values[0] / weights_ : 0;
}

MotionEquations::InOrder MotionEquations::solvedInOrder(std::span<const MotionEquations> sets) {
    // A move that the points resist less than this is held by rounding alone.
    constexpr double leastHold = 1e-8;
    InOrder result;
    SmallVector step{};
    // Projects onto the moves that are still free.
    SmallMatrix free{};
    for (std::size_t i = 0; i < 6; ++i) {
        free[i][i] = 1;
    }
    for (const MotionEquations& set : sets) {
        SmallVector slope{};
        std::ranges::transform(set.sums_, slope.begin(),
                               [&](const SmallVector& row) { return row[6] + dotOfSix(row, step); });
        const auto [values, modes] = modesOf(productOfSix(productOfSix(free, set.sums_), free));
        int& fixed = result.fixed.emplace_back(0);
        for (int mode = 5; mode >= 0 && values[mode] > leastHold * set.weights_; --mode, ++fixed) {
            for (std::size_t i = 0; i < 6; ++i) {
                step[i] -= modes[mode][i] * dotOfSix(modes[mode], slope) / values[mode];
                for (std::size_t k = 0; k < 6; ++k) {
                    free[i][k] -= modes[mode][i] * modes[mode][k];
                }
            }
        }
        result.move = set.moveOf(step);
    }
    return result;
}

glm::dmat3 bestRotation(const glm::dmat3& correlation) {
    const glm::dmat3& c = correlation;
    const double trace = c[0][0] + c[1][1] + c[2][2];
    const glm::dvec3 twist(c[1][2] - c[2][1], c[2][0] - c[0][2], c[0][1] - c[1][0]);
    // Its top eigenvector is the quaternion. The trace is zero, so padding with zeros adds no larger eigenvalue.
    SmallMatrix matrix{};
    matrix[3][3] = trace;
    for (int i = 0; i < 3; ++i) {
        matrix[i][3] = matrix[3][i] = twist[i];
        for (int k = 0; k < 3; ++k) {
            matrix[i][k] = c[i][k] + c[k][i] - (i == k ? trace : 0);
        }
    }
    const SmallVector top = modesOf(matrix).vectors[5];
    return glm::mat3_cast(glm::normalize(glm::dquat(top[3], top[0], top[1], top[2])));
}

double robustSpread(std::vector<double> values) {
    if (values.empty()) {
        return 0;
    }
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle, {}, [](double value) { return std::abs(value); });
    return 1.4826 * std::abs(*middle);
}

} // namespace partscope
