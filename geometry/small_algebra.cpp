#include "geometry/small_algebra.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>

#include <algorithm>
#include <numeric>

namespace partscope {

// Gaussian elimination with partial pivoting. Eigen's brings in its blocked matrix products, which are slow to compile.
std::optional<SmallVector> solve(SmallMatrix rows, SmallVector right, int size) {
    for (int i = 0; i < size; ++i) {
        const auto pivot = std::ranges::max_element(rows.begin() + i, rows.begin() + size, {},
                                                    [&](const SmallVector& row) { return std::abs(row[i]); });
        std::swap(right[i], right[pivot - rows.begin()]);
        std::swap(rows[i], *pivot);
        for (int row = i + 1; row < size; ++row) {
            const double factor = rows[row][i] / rows[i][i];
            right[row] -= factor * right[i];
            for (int column = i + 1; column < size; ++column) {
                rows[row][column] -= factor * rows[i][column];
            }
        }
    }
    SmallVector x{};
    for (int i = size - 1; i >= 0; --i) {
        x[i] = (right[i] - std::inner_product(x.begin() + i + 1, x.begin() + size, rows[i].begin() + i + 1, 0.0)) /
               rows[i][i];
    }
    return std::isfinite(x[0]) ? std::optional(x) : std::nullopt;
}

std::vector<double> solvePositive(std::span<const double> matrix, std::span<const double> right) {
    const Eigen::Index size = std::ssize(right);
    const Eigen::VectorXd x =
        Eigen::MatrixXd::Map(matrix.data(), size, size).ldlt().solve(Eigen::VectorXd::Map(right.data(), size));
    return {x.begin(), x.end()};
}

PrincipalAxes principalAxesOf(const glm::dmat3& symmetric) {
    const Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d> solver{Eigen::Matrix3d(&symmetric[0][0])};
    PrincipalAxes result;
    for (int i = 0; i < 3; ++i) {
        result.values[i] = solver.eigenvalues()(i);
        result.axes[i] = {solver.eigenvectors()(0, i), solver.eigenvectors()(1, i), solver.eigenvectors()(2, i)};
    }
    return result;
}

Modes modesOf(const SmallMatrix& symmetric) {
    Eigen::Matrix<double, 6, 6> matrix;
    for (int i = 0; i < 6; ++i) {
        std::copy_n(symmetric[i].begin(), 6, &matrix(0, i));
    }
    const Eigen::SelfAdjointEigenSolver<decltype(matrix)> solver(matrix);
    Modes modes;
    for (int i = 0; i < 6; ++i) {
        modes.values[i] = solver.eigenvalues()(i);
        std::copy_n(&solver.eigenvectors()(0, i), 6, modes.vectors[i].begin());
    }
    return modes;
}

} // namespace partscope
