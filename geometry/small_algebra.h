#pragma once

#include <glm/glm.hpp>

#include <array>
#include <optional>
#include <span>
#include <vector>

/// The little linear algebra that fitting and aligning need. It keeps Eigen, which is slow to compile, in one file.
namespace partscope {

using SmallVector = std::array<double, 8>;
using SmallMatrix = std::array<SmallVector, 8>;

/// The x with `rows` x = `right`, in the first `size` places. None if the rows are not independent.
std::optional<SmallVector> solve(SmallMatrix rows, SmallVector right, int size);

/// The same for any number of unknowns, with a symmetric and positive definite matrix, given row after row.
std::vector<double> solvePositive(std::span<const double> matrix, std::span<const double> right);

struct PrincipalAxes {
    /// Rising.
    glm::dvec3 values{0};
    glm::dmat3 axes{1};
};

PrincipalAxes principalAxesOf(const glm::dmat3& symmetric);

struct Modes {
    /// Rising.
    SmallVector values{};
    /// One row for each value.
    SmallMatrix vectors{};
};

/// The eigenvalues and eigenvectors of the first six rows and columns.
Modes modesOf(const SmallMatrix& symmetric);

} // namespace partscope
