#include "features/fit/least_squares.h"

#include <algorithm>

namespace partscope {

void LeastSquares::add(const SmallVector& row) {
    for (int i = 0; i <= size_; ++i) {
        for (int k = i; k <= size_; ++k) {
            products_[i][k] += row[i] * row[k];
        }
    }
}

std::optional<SmallVector> LeastSquares::solution(double damping) const {
    SmallMatrix rows{};
    SmallVector right{};
    for (int i = 0; i < size_; ++i) {
        right[i] = products_[i][size_];
        for (int k = 0; k < size_; ++k) {
            rows[i][k] = products_[std::min(i, k)][std::max(i, k)];
        }
        rows[i][i] *= 1 + damping;
    }
    return solve(rows, right, size_);
}

double LeastSquares::squaresAt(const SmallVector& solved) const {
    double squares = products_[size_][size_];
    for (int i = 0; i < size_; ++i) {
        squares -= solved[i] * products_[i][size_];
    }
    return std::max(squares, 0.0);
}

} // namespace partscope
