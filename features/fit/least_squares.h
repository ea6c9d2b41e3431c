#pragma once

#include "geometry/small_algebra.h"

namespace partscope {

/// A linear problem of up to seven unknowns, kept as its normal equations.
class LeastSquares {
public:
    explicit LeastSquares(int unknowns) : size_(unknowns) {}

    /// The factors of the unknowns, and then the right side.
    void add(const SmallVector& row);
    /// `damping` is Marquardt's.
    [[nodiscard]] std::optional<SmallVector> solution(double damping = 0) const;
    /// The sum of squared errors that is left at the undamped solution.
    [[nodiscard]] double squaresAt(const SmallVector& solved) const;

private:
    int size_;
    /// The upper half only.
    SmallMatrix products_{};
};

} // namespace partscope
