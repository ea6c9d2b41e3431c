#pragma once

#include <glm/glm.hpp>

#include <array>
#include <optional>

/// The little linear algebra that fitting needs. It keeps Eigen, which is slow to compile, in one file.
namespace partscope {

using SmallVector = std::array<double, 8>;
using SmallMatrix = std::array<SmallVector, 8>;

/// The x with `rows` x = `right`, in the first `size` places. None if the rows are not independent.
std::optional<SmallVector> solve(const SmallMatrix& rows, const SmallVector& right, int size);

struct PrincipalAxes {
    /// Rising.
    glm::dvec3 values{0};
    glm::dmat3 axes{1};
};

PrincipalAxes principalAxesOf(const glm::dmat3& symmetric);

} // namespace partscope
