#include "compare/align/motion.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <numeric>

namespace partscope {

glm::dmat4 moveOf(const SmallVector& step, const glm::dvec3& centre, double radius) {
    const glm::dvec3 turn(step[0], step[1], step[2]);
    const glm::dvec3 shift(step[3], step[4], step[5]);
    const glm::dmat3 rotation = glm::mat3_cast(glm::normalize(glm::dquat(1, turn / radius / 2.0)));
    glm::dmat4 move(rotation);
    move[3] = glm::dvec4(centre - rotation * centre + shift, 1);
    return move;
}

glm::dmat4 MotionEquations::solved(double damping) const {
    SmallMatrix rows = sums_;
    SmallVector right{};
    for (std::size_t i = 0; i < 6; ++i) {
        rows[i][i] += damping * weights_;
        right[i] = -sums_[i][6];
    }
    return moveOf(solve(rows, right, 6).value_or(SmallVector()), centre_, 1 / perRadius_);
}

double MotionEquations::weakestHold() const {
    return weights_ > 0 ? modesOf(sums_).values[0] / weights_ : 0;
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
