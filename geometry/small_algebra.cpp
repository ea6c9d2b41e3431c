#include "geometry/small_algebra.h"

#include <Eigen/Eigenvalues>
#include <Eigen/LU>

namespace partscope {

std::optional<SmallVector> solve(const SmallMatrix& rows, const SmallVector& right, int size) {
    Eigen::Matrix<double, 8, 8> matrix = Eigen::Matrix<double, 8, 8>::Identity();
    Eigen::Matrix<double, 8, 1> vector = Eigen::Matrix<double, 8, 1>::Zero();
    for (int row = 0; row < size; ++row) {
        vector(row) = right[row];
        for (int column = 0; column < size; ++column) {
            matrix(row, column) = rows[row][column];
        }
    }
    vector = matrix.partialPivLu().solve(vector).eval();
    SmallVector solution{};
    std::copy_n(vector.data(), size, solution.begin());
    return vector.allFinite() ? std::optional(solution) : std::nullopt;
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

} // namespace partscope
