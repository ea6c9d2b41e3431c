#include "compare/align/motion.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace partscope {
namespace {

using Vector6 = Eigen::Matrix<double, 6, 1>;
using Matrix6 = Eigen::Matrix<double, 6, 6>;
using Solver = Eigen::SelfAdjointEigenSolver<Matrix6>;

template <typename Rows>
auto sumsOf(const Rows& rows) {
    return Eigen::Map<const Eigen::Matrix<double, 6, 8, Eigen::RowMajor>>(rows[0].data());
}

} // namespace

void MotionEquations::allowOffset() {
    for (std::size_t i = 0; i < 6 && weights_ > 0; ++i) {
        for (std::size_t k = 0; k < 7; ++k) {
            sums_[i][k] -= sums_[i][7] * (k < 6 ? sums_[k][7] : distances_) / weights_;
        }
    }
}

glm::dmat4 MotionEquations::moveOf(const glm::dvec3& turn, const glm::dvec3& shift) const {
    const glm::dmat3 rotation = glm::mat3_cast(glm::normalize(glm::dquat(1, turn * perRadius_ / 2.0)));
    glm::dmat4 move(rotation);
    move[3] = glm::dvec4(centre_ - rotation * centre_ + shift, 1);
    return move;
}

glm::dmat4 MotionEquations::solved(double damping) const {
    if (weights_ <= 0) {
        return glm::dmat4(1);
    }
    const Matrix6 matrix = sumsOf(sums_).leftCols<6>() + damping * weights_ * Matrix6::Identity();
    const Vector6 step = matrix.llt().solve(Vector6(-sumsOf(sums_).col(6)));
    return moveOf({step(0), step(1), step(2)}, {step(3), step(4), step(5)});
}

double MotionEquations::weakestHold() const {
    return weights_ > 0 ? Solver(Matrix6(sumsOf(sums_).leftCols<6>())).eigenvalues()(0) / weights_ : 0;
}

MotionEquations::InOrder MotionEquations::solvedInOrder(std::span<const MotionEquations> sets) {
    InOrder result;
    Vector6 step = Vector6::Zero();
    // Projects onto the moves that are still free.
    Matrix6 free = Matrix6::Identity();
    for (const MotionEquations& set : sets) {
        const Matrix6 matrix = sumsOf(set.sums_).leftCols<6>();
        const Vector6 slope = sumsOf(set.sums_).col(6) + matrix * step;
        const Solver modes(Matrix6(free * matrix * free));
        int& fixed = result.fixed.emplace_back(0);
        for (int i = 0; i < 6; ++i) {
            if (modes.eigenvalues()(i) > 1e-8 * set.weights_) {
                const Vector6 mode = modes.eigenvectors().col(i);
                step -= mode * mode.dot(slope) / modes.eigenvalues()(i);
                free -= mode * mode.transpose();
                ++fixed;
            }
        }
    }
    if (!sets.empty()) {
        result.move = sets.front().moveOf({step(0), step(1), step(2)}, {step(3), step(4), step(5)});
    }
    return result;
}

glm::dmat3 bestRotation(const glm::dmat3& correlation) {
    const glm::dmat3& c = correlation;
    const double trace = c[0][0] + c[1][1] + c[2][2];
    const glm::dvec3 twist(c[1][2] - c[2][1], c[2][0] - c[0][2], c[0][1] - c[1][0]);
    // Its top eigenvector is the quaternion. The trace is zero, so padding with zeros adds no larger eigenvalue.
    Matrix6 matrix = Matrix6::Zero();
    matrix(3, 3) = trace;
    for (int i = 0; i < 3; ++i) {
        matrix(i, 3) = matrix(3, i) = twist[i];
        for (int k = 0; k < 3; ++k) {
            matrix(i, k) = c[i][k] + c[k][i] - (i == k ? trace : 0);
        }
    }
    const Vector6 top = Solver(matrix).eigenvectors().col(5);
    return glm::mat3_cast(glm::normalize(glm::dquat(top(3), top(0), top(1), top(2))));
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
